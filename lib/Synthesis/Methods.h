// The ways in which programs are found. Each offers the subject what it finds.
#ifndef SIMD_TIDY_SYNTHESIS_METHODS_H
#define SIMD_TIDY_SYNTHESIS_METHODS_H

#include "Synthesis/Programs.h"

namespace simdtidy {

/// Programs of up to three integer operations; four with a high effort.
void enumeratePrograms(ProgramBank &Bank);
/// One of the bank's programs where a comparison holds, and a seed elsewhere.
void findMaskedForms(const ProgramBank &Bank);
/// A constant table, with one of the bank's programs for its indices.
void findLookups(const ProgramBank &Bank);
/// One row of any other kind on the vectors as they are, and then a shuffle.
void findWholeRows(Subject &S);

} // namespace simdtidy

#endif
