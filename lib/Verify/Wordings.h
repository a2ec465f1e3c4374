// Shapes, inputs and differences in words.
#ifndef SIMD_TIDY_VERIFY_WORDINGS_H
#define SIMD_TIDY_VERIFY_WORDINGS_H

#include "Verify/Deciding.h"

namespace simdtidy::exact {

std::string decimal(Wide Value);
std::string valueText(const CType &Type, Wide Bits, InputModel &Model);

/// "n = 16, src 4 bytes past a multiple of 64"
std::string describeShape(Pairing &Pair, const InputShape &Shape);
/// What a verdict other than "differs" rests on.
std::string describeDecision(Pairing &Pair, const Decision &Made);
/// "dst[3] is 0, where scale_c gives 255"
std::string describeDifference(Pairing &Pair, const Witness &Found,
                               llvm::StringRef Reference);
/// Of a shrunk witness.
std::string describeInput(Pairing &Pair, const Witness &Found);

} // namespace simdtidy::exact

#endif
