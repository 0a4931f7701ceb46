// For loops that gain from the widest vector units that the machine has.
#pragma once

/// A function with this before it is compiled for AVX2 as well as for any x86-64, and the loader picks the one that
/// suits the machine. Both give the same bits, since no multiplication is fused with an addition.
#if defined(__x86_64__) && defined(__linux__) && !defined(__clang__) && !defined(__SANITIZE_THREAD__)
#define CORBEL_VECTORISED [[gnu::target_clones("avx2", "default")]]
#else
#define CORBEL_VECTORISED
#endif
