package maps

func surfaceMaps() catalog { return catalog{} }
