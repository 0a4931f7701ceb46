// Marks the classes with signals. Windows exports a library's functions by itself here, but not the data that moc adds.
#pragma once

#include <QtGlobal>

#ifdef corbel_editing_EXPORTS
#define CORBEL_EDITING_API Q_DECL_EXPORT
#else
#define CORBEL_EDITING_API Q_DECL_IMPORT
#endif
