// For a plugin that adds an importer or an exporter: files, images, and the level as it is meshed and lit.
#pragma once

#include "api/plugin.h"
#include "assets/material_maps.h"
#include "assets/materials.h"
#include "assets/models/mesh_building.h"
#include "formats/files.h"
#include "scene/scene.h"
