// Writes a program that calls the user's own source on one input.
#ifndef SIMD_TIDY_VERIFY_REPLAY_H
#define SIMD_TIDY_VERIFY_REPLAY_H

#include "Verify/Testing.h"
#include "Verify/VerifyPair.h"

namespace simdtidy::exact {

/// It exits with 0 only if the function agrees with the reference, and keeps in
/// bounds. A page starts at the edge, if one is given.
std::string writeReplay(Pairing &Pair, const InputShape &Shape,
                        const InputData &Data, std::optional<Label> Edge,
                        const PairOptions &How);

/// To be added to the end of the file of one side. The program then prints the
/// nanoseconds that a call takes.
std::string writeTiming(Pairing &Pair, const InputShape &Shape,
                        const InputData &Data, bool OfReference);

} // namespace simdtidy::exact

#endif
