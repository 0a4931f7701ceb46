// Tcl's own header, and what differs between its versions 8.6 and 9.
#pragma once

#include <tcl.h>

namespace corbel {

/// The type of lengths and counts.
using TclSize = decltype(Tcl_Obj::length);

} // namespace corbel
