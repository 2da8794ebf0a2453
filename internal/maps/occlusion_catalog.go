package maps

func occlusionMaps() catalog { return catalog{} }
