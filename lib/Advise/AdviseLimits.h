// The sizes of regions, and the weights by which candidates are judged.
#ifndef SIMD_TIDY_ADVISE_ADVISELIMITS_H
#define SIMD_TIDY_ADVISE_ADVISELIMITS_H

#include <cstddef>

namespace simdtidy {

// Longer code is cut into windows of these sizes, which keeps the time linear.

/// A chain this long nearly always has a shorter equal.
constexpr unsigned MaxShuffles = 24;
/// Each level of arithmetic multiplies the layouts to try.
constexpr unsigned MaxOperations = 8, MaxLevels = 3;
/// Synthesis takes a deep cut, to see an idiom whole, and shallow ones, to work
/// on the steps near the root.
constexpr unsigned IdiomLevels[] = {7, 3, 2};
/// An idiom of three steps reads at most six inputs. The limit on operations
/// leaves room for both halves of a widened idiom.
constexpr unsigned MaxIdiomInputs = 6, MaxIdiomOperations = 20;
/// A reduction of 64 bytes has six levels, and a shuffle may count as one.
constexpr unsigned MaxReductionLevels = 12;
/// Enough for eight horizontal reductions that are solved together.
constexpr unsigned MaxFolds = 48;
/// Twice the size of a 16x16 transpose.
constexpr unsigned MaxNetworkRoots = 16, MaxNetworkCalls = 128;
/// The bytes of a vector, stored one by one.
constexpr unsigned MaxJoinedStores = 16;
/// Parts of a network are tried at every shared step, so they are kept small.
constexpr unsigned MaxPartRoots = 4;
/// Shorter chains on the same inputs have nothing to share.
constexpr unsigned MinSiblingSteps = 3;
/// Values behind a region's inputs that a candidate may read. Each multiplies
/// the pairs of sources.
constexpr unsigned MaxAncestors = 4;
/// Dead code beyond this much is not one fix's to delete.
constexpr unsigned MaxRemoved = 192;
/// A loop's variables are tried in pairs up to the number of registers.
constexpr size_t MaxPaired = 16;

// LLVM's passes are the dearest part of a verdict.

/// Calls beyond those that the advice removes, which are compiled with it.
constexpr unsigned MaxNeighbours = 32;
/// Of an unrolled loop, the passes that are compiled with the fix. An 8x8
/// transpose joins eight.
constexpr unsigned MaxPricedPasses = 8;
/// Of the drafts for one place, how many are compiled as Clang would.
constexpr unsigned MaxVerified = 6;

// Whole loops.

/// The shuffles, and the operations, of an expression that is repacked.
constexpr unsigned MaxOfAnExpression = 40;
/// The calls that are followed from a total, and back from a tally.
constexpr size_t MaxUsersOfATotal = 48, MaxDeferred = 32;
/// Fewer pairs of like operations cannot pay for joining and parting.
constexpr unsigned LeastPairedSteps = 2;
/// A rewrite of a whole expression must save this much of its cost on every
/// CPU.
constexpr double LeastShareOfALoop = 0.15;
/// A loop of unknown length is trusted to make so many passes.
constexpr unsigned MostPassesToBreakEven = 4;

// Gains, in units of cost.

/// Costs are sums of fractions.
constexpr double Rounding = 0.001;
/// Two cycles of latency, or one constant, are the least that is not a tie.
constexpr double LeastGain = 0.19;
/// A fix gains that for each of its first steps.
constexpr size_t StepsAtLeastGain = 3;
/// Up to this many cycles on a port, a loop's own work hides it.
constexpr double HiddenPortCycles = 1;

// What a fix costs its reader, in units of cost. Removing a step gains 1.3 to
// 2, and in a loop that counts three times.

/// Any change must be reviewed. One with fewer steps is mostly paid for.
constexpr double PriceOfADiff = 1.7, PriceOfAShorterDiff = 0.5;
/// An extract says which lane it reads, and the moves that replace it do not.
constexpr double PriceOfALostIndex = 0.5;
/// For each step after the first. A few shuffles are taken in at a glance,
/// whereas each step of new arithmetic must be thought through.
constexpr size_t StepsAtAGlance = 4;
constexpr double PriceOfAStep = 0.15, PriceOfALaterStep = 0.25,
                 PriceOfAnIdiomsStep = 1.2;
/// For a new constant. Tables after the second are read as more of the same.
constexpr double PriceOfANumber = 0.3, PriceOfATable = 1.2,
                 PriceOfALaterTable = 0.5;
/// What a fix gains at least if it leaves fewer tables to load and to read.
constexpr double GainOfALostTable = 0.5;
/// A factor on the tables that come out of a helper, whose name explained them.
constexpr double PriceOfALostName = 4;
constexpr double PriceOfACast = 0.6, PriceOfALaterCast = 0.2,
                 PriceOfAnotherDomain = 0.5;
constexpr double PriceOfALostIdiom = 5;
/// For one of several like statements.
constexpr double PriceOfALoneChange = 9;
/// For an instruction that is put to an odd use, or rounds that were equal and
/// are not. Hardly any gain pays for that.
constexpr double PriceOfASurprise = 20;
/// What merging two of C's operators gains, which compilers do by themselves.
constexpr double GainOfAPlainStep = 1.6;
/// The share of a small gain that is left if no step goes and Clang gets it
/// already.
constexpr double ShareOfARespelling = 0.3, SmallGain = 2;

/// A fix may replace calls of helpers by at most this many steps. That is
/// enough for four horizontal sums that share their steps, and a store.
constexpr size_t MaxPastedSteps = 12;
/// From this many like statements on, one that differs stands out.
constexpr unsigned LeastRunLength = 3;

// Ranks of rival drafts.

/// A rank is a cost rounded to a whole number, so drafts of nearly equal cost
/// stay in the order in which they were found.
constexpr double RanksPerCost = 10;
/// Drafts this close as written are ranked by what Clang makes of them too.
constexpr double CloseRanks = 4.5;
/// One fix for a network must beat those for its chains by this.
constexpr long NetworkLead = 5;
/// Less pressure on a port counts for less than a saved uop, because it only
/// helps if the code around keeps that port busy.
constexpr double PortRankDiscount = 0.85;
/// Among rivals, the price for a reader counts for this much, and so does each
/// call.
constexpr double ReadingRankWeight = 0.2, CallRankWeight = 0.03;

/// The terms that remembered advice may hold in each generation: some tens of
/// megabytes.
constexpr size_t MaxRememberedTerms = 1 << 19;

} // namespace simdtidy

#endif
