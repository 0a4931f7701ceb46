// The manual's page of commands.
#pragma once

#include "commands/registry.h"

namespace corbel {

/// Markdown, by first word. Entries that scripts have added to the menu are left out.
QString commandReference(const Registry& registry, const QString& title);

} // namespace corbel
