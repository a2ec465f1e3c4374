#include "Search/Toolbox.h"
#include "Graph/Roles.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace simdtidy {

const Toolbox &Toolbox::of(const Target &T) {
  static std::mutex Lock;
  static StringMap<Toolbox> Known;
  const std::scoped_lock Guard(Lock);
  return Known.try_emplace(T.key(), T).first->second;
}

Toolbox::Toolbox(const Target &T) : For(T), Key(T.key()), Cpus(cpusFor(T)) {
  // A mask register costs two more instructions, so mask forms rarely win.
  for (const Intrinsic &Row : catalog())
    if (Row.Mask == Masking::None && T.allows(Row) &&
        hasInstructions(Row, T.Native))
      Rows.push_back(&Row);
  using enum ConstantKind;
  for (const ConstantKind Kind : {Free, Idiom, Repeated, Loaded, Mask, Scalar})
    ConstantCosts.push_back(estimate(compileAsWritten(Kind, T.Native)));
  // One register of zeros often serves several steps.
  ConstantCosts[static_cast<unsigned>(Idiom)] *= 0.8;
}

const Intrinsic *
Toolbox::find(function_ref<bool(const Intrinsic &)> Fits) const {
  const auto Found =
      find_if(Rows, [&](const Intrinsic *Row) { return Fits(*Row); });
  return Found == Rows.end() ? nullptr : *Found;
}

double Toolbox::estimate(const MachineCode &Code) const {
  double Sum = 0;
  for (const Cpu *Model : Cpus) {
    // Ports only break ties: their pressure depends on the other steps.
    const Figures Price = Model->price(Code);
    Sum += Price.Cost - (0.9 * Price.PortCycles);
  }
  return Sum / Cpus.size();
}

double Toolbox::estimate(const Intrinsic &Row) const {
  const std::scoped_lock Guard(Lock);
  const auto [Entry, IsNew] = RowCosts.try_emplace(&Row);
  if (IsNew) {
    const double Cost = estimate(compileAsWritten(Row, For.Native));
    const double Neon = For.Neon || For.Simde ? 0.1 * Row.NeonCost : 0;
    // Among near equals: the narrower and older instruction, an align by wider
    // elements, and one horizontal call rather than the three it stands for.
    const double TieBreak =
        (std::max(Row.Result.Size - 16, 0) / 200.0) +
        (Row.Needs.has(Extension::AVX512VL) ? 0.002 : 0) -
        (Row.Meaning == Family::AlignElements ? Row.Element / 40000.0 : 0) -
        (Row.Meaning == Family::Horizontal ? 0.2 : 0);
    Entry->second = Cost > 0 ? Cost + Neon + TieBreak : 0;
  }
  return Entry->second;
}

double Toolbox::estimate(Type Ty, BytesRef Constant) const {
  return estimate(classifyConstant(Ty, Constant));
}

double Toolbox::estimate(const Graph &G) const {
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

const MoveTable &Toolbox::movesFor(Type Result) const {
  const std::scoped_lock Guard(Lock);
  return Tables.try_emplace({Result.Kind, Result.Size}, Result, *this)
      .first->second;
}

} // namespace simdtidy
