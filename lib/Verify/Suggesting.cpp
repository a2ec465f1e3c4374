// It starts from the narrowest inputs that are still worth having. If the two
// agree on those, it gives up each condition as far as it can.
#include "Verify/Suggesting.h"
#include "Verify/Padding.h"
#include "Verify/Proving.h"
#include "Verify/Wordings.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace simdtidy::exact {
namespace {

/// No range of data is suggested that has fewer bits.
constexpr unsigned FewestBits = 6;
/// Below this, a loop may never reach its vector code.
constexpr Wide LeastLimitOfACount = 16;
/// How often a full check may refute what quick tests had let pass.
constexpr unsigned MostRounds = 5;
/// By how many bits a range is narrowed for the sake of a proof.
constexpr unsigned MostBitsGivenUp = 3;

/// One kind of condition on one input. Its strength is from 0, which is none,
/// to the number of its values.
struct Knob {
  /// In the order in which they are given up.
  enum Kind : uint8_t {
    NotNegative,
    Magnitude,
    AtMost,
    AtLeast,
    PowerOfTwo,
    Multiple,
    Aligned,
    Narrowed,
    DataBits
  };
  Kind Is;
  /// A size, an element of a class, or the start of an area.
  Label At;
  std::vector<Wide> Values;
  size_t Strength = Values.size();
};

class Suggester {
public:
  Suggester(Pairing &Pair, const Witness &Found) : Pair(Pair), Known{Found} {}
  std::optional<SuggestedAssumptions> run();

private:
  void addSizeKnobs(const InputShape &Anchor);
  void addDataKnobs(const InputShape &Anchor);
  std::optional<InputShape> anchorAt(Wide Count, Wide Selector);
  bool start();
  InputLimits limits(std::vector<std::string> *Texts = nullptr);
  void apply(const Knob &Each, InputLimits &Into,
             std::vector<std::string> &Texts);
  bool allows(const InputLimits &Limits, const InputShape &Shape);
  bool agrees(Knob::Kind Changed);
  void drop(MutableArrayRef<Knob> Some);
  void weaken(Knob &Each);
  void relax();
  SuggestedAssumptions check(uint64_t SolverBudget);

  Pairing &Pair;
  std::vector<Knob> Knobs;
  /// They are tried first, with their data cut to the limits.
  std::vector<Witness> Known;
  /// The shapes on which the narrowest data has shown no difference.
  std::set<InputShape> Passed;
  /// Any less has been refuted by a full check.
  size_t LeastStrengthOfBits = 0;
};

void Suggester::addSizeKnobs(const InputShape &Anchor) {
  for (const SizeVariable &Size : Pair.Sizes) {
    const Wide Own = Anchor.Sizes.at(Size.At);
    const auto Add = [&](Knob::Kind Is, std::vector<Wide> Values, auto Fits) {
      erase_if(Values, std::not_fn(Fits));
      Knobs.push_back({Is, Size.At, Values});
    };
    Add(Knob::Multiple, {2, 4, 8, 16, 32, 64},
        [&](Wide Each) { return Own % Each == 0; });
    if (Size.Is == SizeVariable::Stride)
      continue;
    Add(Knob::PowerOfTwo, {1}, [&](Wide) { return (Own & (Own - 1)) == 0; });
    Add(Knob::AtLeast, {1, 2, 4, 8, 16, 32, 64},
        [&](Wide Each) { return Each <= Own; });
    Add(Knob::AtMost,
        {32768, 4096, 1024, 256, 128, 64, 32, 16, 15, 12, 8, 7, 4, 3, 1, 0},
        [&](Wide Each) {
          return Each >= Own &&
                 (Size.Is != SizeVariable::Count || Each >= LeastLimitOfACount);
        });
  }
  for (const uint32_t Area : make_first_range(Pair.Model.Pointers))
    Knobs.push_back({Knob::Aligned, addressOf(Area), {2, 4, 8, 16, 32, 64}});
}

void Suggester::addDataKnobs(const InputShape &Anchor) {
  std::set<const ElementClass *> Seen;
  Knob Bits{Knob::DataBits, 0, {}};
  for (const InputShape &Shape : {Anchor, Known.front().Shape}) {
    PairRun Run(Pair, Pair.Given, Shape, InputData{.RestIsZero = true});
    Run.run(StepsOfARun);
    for (const InputElement &Each : Run.elements()) {
      const CType &Type = *Each.Class->Type;
      if (Pair.hasSize(Each.At) || !Seen.insert(Each.Class).second ||
          StringRef(Each.Class->Name).contains(".padding["))
        continue;
      if (Type.Is == CType::Float && Each.Size > 2)
        Knobs.push_back(
            {Knob::Magnitude, Each.At, {twoTo(100), twoTo(30), twoTo(14), 1}});
      if (Type.Is != CType::Integer || Type.Greatest == 1)
        continue;
      Knobs.push_back(
          {Knob::NotNegative, Each.At,
           Type.Least < 0 ? std::vector<Wide>{0, 1} : std::vector<Wide>{1}});
      Knobs.push_back({Knob::Narrowed, Each.At, {1}});
      while (Bits.Values.size() + FewestBits < 8 * Each.Size)
        Bits.Values.insert(Bits.Values.begin(),
                           Bits.Values.size() + FewestBits);
    }
  }
  Bits.Strength = Bits.Values.size();
  Knobs.push_back(Bits);
}

void Suggester::apply(const Knob &Each, InputLimits &Into,
                      std::vector<std::string> &Texts) {
  const Wide Value = Each.Values[Each.Strength - 1];
  const std::string Number = decimal(Value);
  if (Each.Is == Knob::Aligned) {
    Into.Alignments[areaOf(Each.At)] = Value;
    return Texts.push_back("(uintptr_t)" +
                           Pair.Model.Regions.at(areaOf(Each.At)).Name + " % " +
                           Number + " == 0");
  }
  const InputElement Element = Pair.Model.elementAt(Each.At);
  const std::string &Name = Element.Class->Name;
  const auto Limit = [&](Wide Least, Wide Greatest) {
    const ValueRange Old = Into.rangeOf(Element),
                     New = Old.within({Least, Greatest});
    if (New.Least > New.Greatest)
      return;
    Into.OfClasses[Element.Class] = New;
    if (New.Least > Old.Least)
      Texts.push_back(Name + " >= " + decimal(New.Least));
    if (New.Greatest < Old.Greatest)
      Texts.push_back(Name + " <= " + decimal(New.Greatest));
  };
  switch (Each.Is) {
  case Knob::AtLeast:
  case Knob::NotNegative:
    return Limit(Value, twoTo(64));
  case Knob::AtMost:
    return Limit(-twoTo(64), Value);
  case Knob::Multiple:
    Into.Multiples[Each.At] = Value;
    return Texts.push_back(Name + " % " + Number + " == 0");
  case Knob::PowerOfTwo:
    Into.PowersOfTwo.insert(Each.At);
    return Texts.push_back("(" + Name + " & (" + Name + " - 1)) == 0");
  case Knob::Magnitude: {
    const std::string Power =
        Value == 1
            ? "1.0"
            : formatv("0x1p{0}", Bounds::between(0, Value).width() - 2).str();
    Into.Magnitudes[Element.Class] =
        FloatNumber::of(Value, 8 * Element.Size).Bits.value();
    return append_values(Texts, Name + " >= -" + Power, Name + " <= " + Power);
  }
  default:
    if (const Knob &Bits = Knobs.back(); Bits.Strength)
      Limit(1 - twoTo(Bits.Values[Bits.Strength - 1]),
            twoTo(Bits.Values[Bits.Strength - 1]) - 1);
  }
}

InputLimits Suggester::limits(std::vector<std::string> *Texts) {
  InputLimits Limits = Pair.Given;
  std::vector<std::string> Unwanted;
  std::vector<Knob> InOrder = Knobs;
  std::ranges::stable_sort(InOrder, {}, [](const Knob &Each) {
    return std::pair(Each.At, Each.Is != Knob::AtLeast);
  });
  for (const Knob &Each : InOrder)
    if (Each.Strength && Each.Is != Knob::DataBits)
      apply(Each, Limits, Texts ? *Texts : Unwanted);
  return Limits;
}

bool Suggester::allows(const InputLimits &Limits, const InputShape &Shape) {
  return all_of(Shape.Sizes,
                [&](const auto &Each) {
                  return Limits.allowsSize(Pair.Model.elementAt(Each.first),
                                           Each.second);
                }) &&
         all_of(Shape.Offsets, [&](const auto &Each) {
           return !Limits.Alignments.contains(Each.first) ||
                  Each.second % Limits.Alignments.at(Each.first) == 0;
         });
}

bool Suggester::agrees(Knob::Kind Changed) {
  InputLimits Limits = limits();
  Limits.AllIsReadable = true;
  const Knob &Bits = Knobs.back();
  const bool IsOfData = Changed <= Knob::Magnitude || Changed >= Knob::Narrowed;
  if (Changed == Knob::DataBits && Bits.Strength < LeastStrengthOfBits)
    return false;
  Tester Tests(Pair, Limits);
  ShapeProver Proofs(Tests, SolverWork / 16);
  for (Witness Each : reverse(Known)) {
    for (auto &[At, Value] : Each.Data.Chosen)
      if (areaOf(At)) {
        const InputElement Element = Pair.Model.elementAt(At);
        const ValueRange Range = Limits.rangeOf(Element);
        Value = Limits.Magnitudes.contains(Element.Class)
                    ? 0
                    : std::clamp(Value, Range.Least, Range.Greatest);
      }
    if (allows(Limits, Each.Shape) && Tests.test(Each.Shape, Each.Data))
      return false;
  }
  if (std::optional<Witness> Found =
          IsOfData ? Tests.testFewShapes(StepsOfQuickTests * Pair.Effort)
                   : Tests.testNewShapes(4 * StepsOfQuickTests * Pair.Effort,
                                         Passed)) {
    Known.push_back(std::move(*Found));
    return false;
  }
  return Tests.Inputs > 0 && !Tests.Unsupported;
}

/// Each size takes its value if the reference can run with that.
std::optional<InputShape> Suggester::anchorAt(Wide Count, Wide Selector) {
  const SaveAndRestore Typical(Pair.Typical);
  std::optional<InputShape> Best = ShapeMaker(Pair, Pair.Given).around({});
  for (const SizeVariable &Size : Pair.Sizes) {
    if (Size.Is == SizeVariable::Stride)
      continue;
    const Wide Old =
        std::exchange(Pair.Typical.Sizes[Size.At],
                      Size.Is == SizeVariable::Count ? Count : Selector);
    const std::optional<InputShape> Next =
        ShapeMaker(Pair, Pair.Given).around({});
    if (Next && (Next == Best ||
                 PairRun(Pair, Pair.Given, *Next, InputData{.RestIsZero = true})
                     .run(StepsOfARun)))
      Best = Next;
    else
      Pair.Typical.Sizes[Size.At] = Old;
  }
  return Best;
}

/// Finds sizes at which the two agree under every condition.
bool Suggester::start() {
  std::set<InputShape> Tried;
  for (const auto [Count, Selector] :
       {std::pair(16, 8), {32, 4}, {8, 2}, {64, 1}, {4, 0}, {16, 0}}) {
    const std::optional<InputShape> Anchor = anchorAt(Count, Selector);
    if (!Anchor || !Tried.insert(*Anchor).second ||
        any_of(Pair.Sizes, [&](const SizeVariable &Size) {
          return Size.Is == SizeVariable::Count &&
                 Anchor->Sizes.at(Size.At) == 0;
        }))
      continue;
    Knobs.clear();
    addSizeKnobs(*Anchor);
    addDataKnobs(*Anchor);
    if (agrees(Knob::Narrowed))
      return true;
  }
  return false;
}

/// All at once, and then by halves.
void Suggester::drop(MutableArrayRef<Knob> Some) {
  const std::vector<Knob> Before(Some.begin(), Some.end());
  if (none_of(Some, std::mem_fn(&Knob::Strength)))
    return;
  for (Knob &Each : Some)
    Each.Strength = 0;
  if (agrees(Some.front().Is))
    return;
  copy(Before, Some.begin());
  if (Some.size() > 1) {
    drop(Some.take_front(Some.size() / 2));
    drop(Some.drop_front(Some.size() / 2));
  }
}

void Suggester::weaken(Knob &Each) {
  size_t Fails = 0, Holds = Each.Strength;
  while (Fails + 1 < Holds) {
    Each.Strength = (Fails + Holds) / 2;
    (agrees(Each.Is) ? Holds : Fails) = Each.Strength;
  }
  Each.Strength = Holds;
}

SuggestedAssumptions Suggester::check(uint64_t SolverBudget) {
  SuggestedAssumptions Made;
  InputLimits Limits = limits(&Made.Texts);
  std::vector<Witness> Allowed;
  copy_if(Known, std::back_inserter(Allowed),
          [&](const Witness &Each) { return allows(Limits, Each.Shape); });
  if (any_of(Known, [](const Witness &Each) {
        return Each.Shown.Is == Discrepancy::ReadsOutside;
      }))
    append_range(Made.Texts, allowPadding(Pair, Limits, Allowed));
  Made.Under = decide(Pair, Limits, SolverBudget);
  return Made;
}

void Suggester::relax() {
  std::ranges::stable_sort(Knobs, {}, &Knob::Is);
  const MutableArrayRef<Knob> Others =
      MutableArrayRef(Knobs).take_front(count_if(
          Knobs, [](const Knob &Each) { return Each.Is < Knob::Narrowed; }));
  const size_t OfData = count_if(
      Knobs, [](const Knob &Each) { return Each.Is <= Knob::Magnitude; });
  drop(Others.take_front(OfData));
  drop(Others.drop_front(OfData));
  for (Knob &Each : Others)
    weaken(Each);
  // All data is widened together, before any of it is set free.
  drop(Knobs.back());
  weaken(Knobs.back());
  if (Knobs.back().Strength)
    drop(MutableArrayRef(Knobs).drop_front(Others.size()).drop_back());
}

std::optional<SuggestedAssumptions> Suggester::run() {
  const uint64_t End = Pair.Steps + (StepsOfSuggesting * Pair.Effort);
  for (unsigned Round = 0; Round < MostRounds && Pair.Steps < End; ++Round) {
    if (!start())
      return std::nullopt;
    relax();
    SuggestedAssumptions Made = check(SolverWork * Pair.Effort);
    if (Made.Under.Found) {
      Known.push_back(*Made.Under.Found);
      if (Known.back().Shown.Is == Discrepancy::Value && Knobs.back().Strength)
        LeastStrengthOfBits = Knobs.back().Strength + Round;
      continue;
    }
    // A range that only tests bear out may be a little too wide.
    Knob &Bits = Knobs.back();
    for (unsigned Lost = 0;
         Made.Under.Is == PairVerdict::Tested && Lost < MostBitsGivenUp &&
         Bits.Strength && Bits.Strength < Bits.Values.size();
         ++Lost) {
      ++Bits.Strength;
      if (SuggestedAssumptions Narrower = check(SolverWork * Pair.Effort / 16);
          Narrower.Under.Is < PairVerdict::Tested)
        Made = std::move(Narrower);
    }
    return Made.Texts.empty() || Made.Under.Is == PairVerdict::Unsupported
               ? std::nullopt
               : std::optional(std::move(Made));
  }
  return std::nullopt;
}

} // namespace

std::optional<SuggestedAssumptions> suggestAssumptions(Pairing &Pair,
                                                       const Witness &Found) {
  return Suggester(Pair, Found).run();
}

} // namespace simdtidy::exact
