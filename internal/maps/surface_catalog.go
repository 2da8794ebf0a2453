package maps

func surfaceMaps() catalog {
	return catalog{
		"albedo": addAlbedo, "specular": addSpecular, "roughness": addRoughness, "metallic": addMetallic,
		"emission": addEmission, "opacity": addOpacity, "normal": addNormal, "position": addPosition,
		"curvature": addCurvature, "id": addID, "wireframe": addWireframe,
	}
}
