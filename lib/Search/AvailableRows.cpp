#include "Search/AvailableRows.h"
#include "Graph/Roles.h"
#include "Support/SharedMemo.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace simdtidy {

const AvailableRows &AvailableRows::of(const Target &T) {
  static std::mutex Lock;
  static StringMap<AvailableRows> Known;
  const std::scoped_lock Guard(Lock);
  return Known.try_emplace(T.key(), T).first->second;
}

AvailableRows::AvailableRows(const Target &T)
    : For(T), Key(T.key()), Cpus(cpusFor(T)) {
  // A mask register costs two more instructions, so mask forms rarely win.
  for (const Intrinsic &Row : catalog())
    if (Row.Mask == Masking::None && T.allows(Row) &&
        hasInstructions(Row, T.Native))
      Rows.push_back(&Row);
  using enum ConstantKind;
  for (const ConstantKind Kind : {Free, Idiom, Repeated, Loaded, Mask, Scalar})
    ConstantCosts.push_back(estimate(compileAsWritten(Kind, T.Native)));
  ConstantCosts[static_cast<unsigned>(Idiom)] *=
      T.MinGain ? SharedIdiomFactor : FreeIdiomFactor;
}

const Intrinsic *
AvailableRows::find(function_ref<bool(const Intrinsic &)> Fits) const {
  const auto Found =
      find_if(Rows, [&](const Intrinsic *Row) { return Fits(*Row); });
  return Found == Rows.end() ? nullptr : *Found;
}

double AvailableRows::estimate(const MachineCode &Code) const {
  double Sum = 0;
  for (const Cpu *Model : Cpus) {
    const Figures Price = Model->price(Code);
    Sum += Price.Cost - (PortDiscount * Price.PortCycles);
  }
  return Sum / Cpus.size();
}

double AvailableRows::estimate(const Intrinsic &Row) const {
  const std::scoped_lock Guard(Lock);
  const auto [Entry, IsNew] = RowCosts.try_emplace(&Row);
  if (IsNew) {
    const double Cost = estimate(compileAsWritten(Row, For.Native));
    const double Neon = For.Neon || For.Simde ? NeonWeight * Row.NeonCost : 0;
    const int Width =
        Row.Meaning == Family::Extract ? Row.Operands[0].Size : Row.Result.Size;
    const double TieBreak =
        (std::max(Width - 16, 0) / BytesPerWidthPenalty) +
        (Row.Needs.has(Extension::AVX512VL) ? Avx512Penalty : 0) -
        (Row.Meaning == Family::AlignElements ? Row.Element / BytesPerAlignBonus
                                              : 0) -
        (Row.Meaning == Family::Horizontal ? HorizontalBonus : 0) -
        (Row.Meaning == Family::Extract && Row.Result.isVector() ? ExtractBonus
                                                                 : 0);
    Entry->second = Cost > 0 ? Cost + Neon + TieBreak : 0;
  }
  return Entry->second;
}

double AvailableRows::estimate(Type Ty, BytesRef Constant) const {
  return estimate(classifyConstant(Ty, Constant));
}

double AvailableRows::estimate(const Graph &G) const {
  double Sum = 0;
  for (const Node &N : G.nodes()) {
    if (roleOf(G, N) == Role::Leaf)
      continue;
    const bool LoadsBroadcast = N.Row->Meaning == Family::Broadcast &&
                                N.Row->Element >= 16 &&
                                roleOf(G, G[N.Operands[0]]) == Role::Load;
    Sum += LoadsBroadcast ? 0 : estimate(*N.Row);
    for (const NodeId Operand : N.Operands)
      if (G[Operand].isKnown())
        Sum += estimate(G[Operand].Ty, G[Operand].Value);
  }
  return Sum;
}

const MoveTable &AvailableRows::movesFor(Type Result) const {
  const std::scoped_lock Guard(Lock);
  const MoveTable *&Table = Tables[{Result.Kind, Result.Size}];
  if (Table)
    return *Table;
  // A table takes megabytes, and most targets differ in nothing that it holds.
  using PricedRows = std::vector<std::pair<const Intrinsic *, double>>;
  static auto &Shared = *new SharedMemo<
      std::tuple<TypeKind, unsigned, PricedRows, std::vector<double>>,
      MoveTable>;
  PricedRows Moving;
  for (const Intrinsic *Row : Rows)
    if (MoveTable::holds(*Row, Result))
      Moving.emplace_back(Row, estimate(*Row));
  Table =
      &Shared.get({Result.Kind, Result.Size, std::move(Moving), ConstantCosts},
                  [&] { return MoveTable(Result, *this); });
  return *Table;
}

} // namespace simdtidy
