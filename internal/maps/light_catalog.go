package maps

func lightMaps() catalog { return catalog{} }
