#include "Query/LaneQuery.h"
#include "Cost/AsWritten.h"
#include "Cost/Cpu.h"
#include "Edit/Spell/Literals.h"
#include "Graph/Roles.h"
#include "Propose/Propose.h"
#include "Prove/Prove.h"
#include "Query/WishGraph.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace simdtidy {
namespace {

/// More than any order of four inputs takes.
constexpr double CostLimit = 40;
/// Within a level a later candidate must win by more than a port's relief. A
/// higher level need only be no tie.
constexpr double MarginWithinLevel = 0.9, MarginBetweenLevels = 0.15;

Region regionFor(Graph Wish, Type Ty) {
  Region R{.Code = std::move(Wish)};
  R.Bound = CostLimit * static_cast<double>(R.Code.results().size());
  R.Readable.assign(R.Code.size(), allBytes(Ty.Size));
  return R;
}

/// Statements that leave each order in a variable; nothing if a constant cannot
/// be spelt.
std::optional<std::string> spell(const Graph &G, const LaneOrders &Order,
                                 const Target &T) {
  const source::Dialect In{T, T.Allowed, ""};
  const auto Fresh = [&](std::string Name) {
    while (is_contained(Order.Inputs, Name))
      Name += "_";
    return Name;
  };
  std::string Text;
  std::vector<std::string> Names(G.size());
  const auto Declare = [&](Type Ty, const std::string &Name,
                           const std::string &Value) {
    Text += formatv("{0} {1} = {2};\n", Ty.spelling(), Fresh(Name), Value);
    return Fresh(Name);
  };
  unsigned Steps = 0, Masks = 0;
  bool Spelt = true;
  const auto Operand = [&](NodeId Id, source::Use As) {
    if (G[Id].Kind != NodeKind::Constant || !Names[Id].empty())
      return Names[Id];
    const std::optional<source::Code> Literal =
        source::spellConstant(G[Id], As, In);
    Spelt &= Literal.has_value();
    if (Literal && G[Id].Ty.isVector() && Literal->Flat.size() > 32)
      return Names[Id] =
                 Declare(G[Id].Ty, "mask" + utostr(Masks++), Literal->Flat);
    return Literal ? Literal->Flat : "";
  };
  const auto ResultName = [&](size_t Index) {
    return "result" + (G.results().size() > 1 ? utostr(Index) : "");
  };
  std::vector<bool> IsDeclared(G.results().size());
  for (const auto [Id, N] : enumerate(G.nodes())) {
    if (N.Kind == NodeKind::Input)
      Names[Id] = Order.Inputs[N.Origin];
    if (!N.isCall())
      continue;
    std::vector<std::string> Arguments;
    for (const auto [Index, Of] : enumerate(N.Operands))
      Arguments.push_back(Operand(Of, {N.Row, static_cast<unsigned>(Index)}));
    Names[Id] = N.Row->Name + "(" + join(Arguments, ", ") + ")";
    if (const auto *Own = find_if(
            G.results(), [&](const Result &Each) { return Each.Id == Id; });
        Own != G.results().end()) {
      IsDeclared[Own - G.results().begin()] = true;
      Names[Id] =
          Declare(N.Ty, ResultName(Own - G.results().begin()), Names[Id]);
    } else if (roleOf(G, N) != Role::Cast) {
      Names[Id] = Declare(N.Ty, "t" + utostr(Steps++), Names[Id]);
    }
  }
  for (const auto [Index, Each] : enumerate(G.results()))
    if (!IsDeclared[Index])
      Declare(Order.Ty, ResultName(Index), Operand(Each.Id, {}));
  return Spelt ? std::optional(Text) : std::nullopt;
}

/// A constant costs the same at every level, as it does in a loop. How a
/// compiler builds it is no reason to take another sequence.
MachineCode codeOf(const Graph &G, const Target &T) {
  return compileAsWritten(G, T.Native, Setup::Hoisted);
}

double costOf(const Graph &G, const Target &T) {
  const MachineCode Code = codeOf(G, T);
  double Sum = 0;
  for (const Cpu *Model : cpusFor(T))
    Sum += Model->price(Code).Cost;
  return Sum / cpusFor(T).size();
}

bool isDearerSomewhere(const Graph &G, const Graph &Than, const Target &T) {
  return any_of(cpusFor(T), [&](const Cpu *Model) {
    return Model->price(codeOf(G, T)).Cost > Model->price(codeOf(Than, T)).Cost;
  });
}

std::string describe(const Graph &G, const Target &T) {
  const MachineCode Code = codeOf(G, T);
  std::vector<std::string> Prices;
  for (const Cpu *Model : cpusFor(T)) {
    const Figures Price = Model->price(Code);
    Prices.push_back(formatv(
        "cost {0:F2} on {1} (uops {2}, latency {3}, constants {4})", Price.Cost,
        Model->name(), Price.Uops, Price.Latency, Price.Constants));
  }
  return join(Prices, "\n// ");
}

/// Tries each ISA level in turn, and prints an answer whenever a level has a
/// cheaper one.
class Answerer {
public:
  Answerer(const LaneOrders &Order, Graph Wish)
      : Order(Order), R(regionFor(std::move(Wish), Order.Ty)) {}

  void consider(StringRef Level, const Target &T) {
    const Candidates Found = propose(R, T);
    const std::optional<Graph> Lower = Best;
    std::optional<std::string> Code;
    for (const Graph &Candidate : Found.Graphs) {
      const double Margin = Code ? MarginWithinLevel : MarginBetweenLevels;
      const bool Legal = all_of(Candidate.nodes(), [&](const Node &N) {
        return !N.isCall() || T.allows(*N.Row);
      });
      if (!Legal ||
          (Best && costOf(Candidate, T) > costOf(*Best, T) - Margin) ||
          (Lower && isDearerSomewhere(Candidate, *Lower, T)) ||
          !proveEqual(R.Code, Candidate).isEqual())
        continue;
      if (std::optional<std::string> Spelt = spell(Candidate, Order, T)) {
        Code = std::move(Spelt);
        Best = Candidate;
      }
    }
    if (Code)
      Text += formatv(
          "{0}// {1}: {2}\n// {3}\n{4}", Text.empty() ? "" : "\n", Level,
          Found.Exhaustive ? "the search was exhaustive"
                           : "the search was guided, not exhaustive",
          describe(*Best, T), *Code);
  }

  std::string Text;

private:
  const LaneOrders &Order;
  Region R;
  std::optional<Graph> Best;
};

Extension leastFor(Type Ty) {
  if (Ty.Size > 16)
    return Ty.Size == 32 ? Extension::AVX : Extension::AVX512F;
  return Ty.Kind == TypeKind::FloatVector ? Extension::SSE : Extension::SSE2;
}

} // namespace

Expected<std::string> answerLaneQuery(ArrayRef<std::string> Maps,
                                      const Target &Options) {
  Expected<LaneOrders> Order = parseLaneOrders(Maps);
  if (!Order)
    return Order.takeError();
  const Extension Least = leastFor(Order->Ty);
  if (!Options.Allowed.empty() && !Options.Allowed.has(Least))
    return createStringError("--lanes: " + Order->Ty.spelling() + " needs " +
                             nameOf(Least) + ", which --isa leaves out");
  Expected<Graph> Wish = graphOf(*Order);
  if (!Wish)
    return Wish.takeError();
  Answerer Answer(*Order, std::move(*Wish));
  for (const IsaLevel &Level : isaLevels()) {
    if (!Level.Extensions.has(Least) ||
        (!Options.Allowed.empty() && Options.Allowed != Level.Extensions))
      continue;
    Target T = Options;
    T.Allowed = T.Native = Level.Extensions;
    T.Allow512Bit = Order->Ty.Size == 64;
    Answer.consider(Level.Name, T);
  }
  if (Answer.Text.empty())
    return createStringError(
        "--lanes: no sequence was found; try --effort=high or a higher --isa");
  return std::move(Answer.Text);
}

} // namespace simdtidy
