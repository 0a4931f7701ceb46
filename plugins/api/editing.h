// For a plugin that adds commands: the editor, and the parts of Corbel's own edits that are of use in others.
#pragma once

#include "api/plugin.h"
#include "core/hash.h"
#include "document/editor.h"
#include "operations/heights.h"
#include "operations/objects.h"
#include "world/spans.h"
