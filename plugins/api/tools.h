// For a plugin that adds a tool: gestures, and the highlights that Corbel's own tools draw.
#pragma once

#include "api/editing.h"
#include "tools/highlights.h"
#include "tools/tool.h"
