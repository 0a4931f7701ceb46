// Spreads a loop over the machine's cores.
#pragma once

#include <functional>

namespace corbel {

/// Calls `work` with each index below `count`, on up to `threads` threads (0 is one a core) of which the caller's is
/// one, and returns when all are done. Lower indices start first.
void inParallel(int count, int threads, const std::function<void(int)>& work);

/// Has the calling thread give way to all others from now on, for work that nobody waits for.
void lowerThreadPriority();

} // namespace corbel
