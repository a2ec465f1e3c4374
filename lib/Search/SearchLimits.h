// The budgets and weights of the search. They only steer it: a poor value loses
// findings or time, and cannot make a fix wrong.
#ifndef SIMD_TIDY_SEARCH_SEARCHLIMITS_H
#define SIMD_TIDY_SEARCH_SEARCHLIMITS_H

namespace simdtidy {

// Budgets count matches against a table of moves, never time, so that every
// host gives the same output. These keep a function under about 50 ms.

/// For a region that is one byte map.
constexpr unsigned ByteMapBudget = 8'000;
/// For a byte map inside another search, which asks for dozens.
constexpr unsigned InnerByteMapBudget = 600;
constexpr unsigned AcrossOpsBudget = 6'000;
/// What laying out one level of arithmetic counts for.
constexpr unsigned WorkPerLevel = 150;
constexpr unsigned NetworkBudget = 6'000;
/// --effort=high multiplies each budget, for seconds a function.
constexpr unsigned HighEffortFactor = 50;
/// How many of the most promising last steps are followed.
constexpr unsigned DefaultBeam = 6, HighEffortBeam = 24;
/// An inner byte map that needs more levels makes its candidate too dear.
constexpr unsigned MaxInnerHeight = 3;
/// How many first steps are tried for each pair of sources.
constexpr unsigned MaxGatherings = 32;
/// Enough to transpose 16 rows.
constexpr unsigned MaxStages = 4;
/// No result of a network may cost more than this times its share of the bound.
constexpr double MaxShareOfBound = 1.5;
/// A sum of 64 bytes is made of fewer terms.
constexpr unsigned MaxTermsTraced = 2'000;

// What is kept. Every proposal is priced in full, so few are.

constexpr unsigned MaxPlans = 4;
constexpr unsigned MaxProposals = 6;
/// The estimate may misrank plans this close, so the cost test sees them all.
constexpr double PlanSlack = 0.3;
/// Less than this is a tie.
constexpr double LeastEstimatedGain = 0.04;
/// A later layout must be this much cheaper than the best so far.
constexpr double LeastLayoutGain = 0.02;
/// Proposals whose estimated costs differ by less than this stay in the order
/// of the rules that made them.
constexpr double ProposalGrain = 0.2;

// Remembered answers.

/// Bounds the memory of each thread.
constexpr unsigned MaxRemembered = 16'000;
/// Bounds are rounded up to these. Inner questions come with many, and share
/// answers if those are coarse.
constexpr double BoundGrain = 0.05, InnerBoundGrain = 1.25;

// The estimate.

/// No instruction is estimated at less.
constexpr double LeastStepCost = 1.1;
/// Ports only break ties: their pressure depends on the other steps.
constexpr double PortDiscount = 0.9;
/// One register of zeros often serves several steps.
constexpr double SharedIdiomFactor = 0.8;
/// Where zero is free, it still loses a tie.
constexpr double FreeIdiomFactor = 0.05;
/// For each NEON instruction, in code that also runs on Arm.
constexpr double NeonWeight = 0.1;
/// Casts clutter the source, and cost a cycle between domains on some CPUs.
constexpr double DomainCastPenalty = 0.1, FloatCastPenalty = 0.06;

// Tie-breaks among near equals, the strongest first.

/// One horizontal call reads better than the three that it stands for.
constexpr double HorizontalBonus = 0.2;
/// An extract reads better than a permute and a cast, which some models make a
/// cycle shorter.
constexpr double ExtractBonus = 0.06;
/// A value passed twice may need a temporary, but reads better than a second.
constexpr double SecondInputPenalty = 0.02, RepeatedInputPenalty = 0.01;
/// The narrower and older instruction runs on more CPUs.
constexpr double BytesPerWidthPenalty = 200, Avx512Penalty = 0.002;
/// A name says more than an immediate.
constexpr double ImmediatePenalty = 0.001;
/// An align by wider elements has the smaller count.
constexpr double BytesPerAlignBonus = 40'000;

} // namespace simdtidy

#endif
