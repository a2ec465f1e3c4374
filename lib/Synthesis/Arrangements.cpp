#include "Synthesis/Arrangements.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace simdtidy {
namespace {

/// A run of a lane's source bytes that forms one number: Length bytes from
/// First on, extended to Size bytes.
struct Field {
  unsigned First, Length, Size;
  bool Signed = false;
};

class Arranger {
public:
  Arranger(const LaneProblem &Problem, const Subject &S)
      : Problem(Problem), Table(S.Builder.terms()), Size(Problem.LaneSize) {
    for (size_t At = 0; At < Problem.Goal.Value.size(); At += Size) {
      Lanes.push_back(
          S.sourcesOf(BytesRef(Problem.Goal.Value).slice(At, Size)));
      Count = std::max<unsigned>(Count, Lanes.back().size());
    }
  }

  std::vector<Bytes> run() {
    if (Count > MaxBytesRead || any_of(Lanes, [&](ArrayRef<Holder> Own) {
          return !Own.empty() && Own.size() != Count;
        }))
      return {};
    for (const Field &Each : fieldsOf(Size))
      add(Each);
    if (Size > 1) {
      const SmallVector<Field, 8> Halves = fieldsOf(Size / 2);
      for (const auto [Index, Low] : enumerate(Halves))
        for (const Field &High : drop_begin(Halves, Index + 1))
          if (Low.Length == High.Length && Low.Signed == High.Signed &&
              Count <= 4 * Low.Length)
            add({Low, High});
    }
    if (Count == Size)
      add(Field{0, Size, Size});
    return std::move(Found);
  }

private:
  bool continues(unsigned Index) const {
    return all_of(Lanes, [&](ArrayRef<Holder> Own) {
      return Own.empty() ||
             (Own[Index].Input == Own[Index - 1].Input &&
              Own[Index].Position == Own[Index - 1].Position + 1);
    });
  }

  SmallVector<Field, 8> fieldsOf(unsigned Width) const {
    SmallVector<Field, 8> Fields;
    for (unsigned First = 0, Length = 0; First < Count; First += Length) {
      for (Length = 1; Length < Width && First + Length < Count &&
                       continues(First + Length);)
        ++Length;
      Fields.push_back({First, Length, Width});
      if (Length < Width)
        Fields.push_back({First, Length, Width, true});
    }
    return Fields;
  }

  void add(ArrayRef<Field> Fields) {
    Bytes Value;
    for (const ArrayRef<Holder> Own : Lanes)
      for (const Field &Each : Fields) {
        if (Own.empty()) {
          Value.append(Each.Size, UndefinedByte);
          continue;
        }
        for (const Holder &Source : Own.slice(Each.First, Each.Length))
          Value.push_back(Source.Value);
        Value.append(Each.Size - Each.Length,
                     Each.Signed ? Table.sign(Value.back()) : 0);
      }
    if (Found.size() < MaxArrangements && !is_contained(Found, Value) &&
        none_of(Problem.Seeds, [&](const Seed &Old) {
          return Old.Made.Cost < 1.5 * UnknownStepCost &&
                 isMetBy(Value, Old.Value);
        }))
      Found.push_back(std::move(Value));
  }

  const LaneProblem &Problem;
  Terms &Table;
  unsigned Size, Count = 0;
  std::vector<SmallVector<Holder, 8>> Lanes;
  std::vector<Bytes> Found;
};

} // namespace

std::vector<Bytes> arrangementsFor(const LaneProblem &Problem,
                                   const Subject &S) {
  return Arranger(Problem, S).run();
}

} // namespace simdtidy
