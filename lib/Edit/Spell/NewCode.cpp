// Spells the nodes of a fix as C.
#include "Edit/Spell/NewCode.h"
#include "Catalog/Names.h"
#include "Edit/EditLimits.h"
#include "Edit/Naming/Suggestions.h"
#include "Edit/Spell/Reroll.h"
#include "Graph/Meaning.h"
#include "Graph/Roles.h"
#include "Lift/Syntax/Intrinsics.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Expr.h"
#include "clang/Basic/CharInfo.h"

using namespace clang;
using namespace llvm;

namespace simdtidy::source {
namespace {

struct Typed {
  Code Text;
  /// Null if it has just the type that the catalog gives its node.
  QualType Ty;
  bool IsLvalue = false;
  const Expr *Written = nullptr;
  /// Another instantiation may give it the type of some class.
  bool IsOpen = false;
};

class Drafter {
public:
  Drafter(const Advice &A, const Schedule &Plan, const Timeline &Line,
          Removal &C, const Dialect &In, const Conventions &Usual,
          NameSource FreshName)
      : A(A), After(A.After), Plan(Plan), Line(Line), Unit(Line.unit()), C(C),
        In(In), Usual(Usual), Names(A, Line, Usual.Names), FreshName(FreshName),
        Ctx(Line.sources().context()) {}
  std::optional<NewCode> run();

private:
  Typed spell(NodeId Id, const Spot &At, Use As);
  Typed define(NodeId Id, const Spot &At, Use As);
  Typed spellOperand(const SourceOperand &N, NodeId Origin);
  Typed spellLanguage(const Node &N, const Spot &At);
  Typed spellHelper(const CallableHelper &Called, const Node &N,
                    const Spot &At);
  Code operand(const Node &User, unsigned Index, const Spot &At);
  Code pointer(const Typed &Address, const Intrinsic &Row) const;
  Code exact(const Typed &Value, Type Ty) const;
  std::string subscript(const Typed &Pointer, uint64_t Index) const;
  Code fit(const Typed &Value, Type Ty, const Occurrence &Old);
  bool isIdle(NodeId Id, const Root &R, const Spot &At);
  std::optional<Typed> existingConstant(const Node &N, const Spot &At, Use As);
  bool seesSameMemory(const Node &Input, const Spot &At) const;
  bool canOverwrite(DefId Old, NodeId Id) const;
  uint32_t spareVariableFor(NodeId Id);
  void assign(NodeId Id, const Occurrence &O);
  void store(NodeId Id, const Occurrence &O);
  void sortByStage();

  const Advice &A;
  const Graph &After;
  const Schedule &Plan;
  const Timeline &Line;
  const Lifted &Unit;
  Removal &C;
  const Dialect &In;
  const Conventions &Usual;
  NameSuggester Names;
  NameSource FreshName;
  const ASTContext &Ctx;
  std::map<NodeId, std::string> Defined;
  std::set<uint32_t> Reused;
  /// What the root that is being spelt reads by name.
  SmallVector<DefId> ReadByRoot;
  /// For each assignment, its node and its place.
  SmallVector<std::pair<NodeId, DefId>> Assigned;
  NodeId LastStore = NoNode;
  NewCode Out;
  bool Failed = false;
};

} // namespace

/// Whether the immediate was written for this intrinsic, and is not just equal.
static bool isImmediateOf(const Graph &Flow, NodeId Id, const Intrinsic *Row) {
  const auto Later = Flow.nodes().drop_front(Id).take_front(4);
  return any_of(Later, [&](const Node &User) {
    return User.Row == Row && is_contained(User.Operands, Id);
  });
}

/// The value with just the type of its node.
Code Drafter::exact(const Typed &Value, Type Ty) const {
  if (Value.Ty.isNull() || (isExactly(Value.Ty, Ty, Ctx) && !Value.IsOpen))
    return Value.Text;
  if (Value.Ty->isRecordType() || Value.IsOpen)
    return Code::call("static_cast<" + In.nameOf(Ty) + ">", {Value.Text});
  return In.cast(Value.Text, In.nameOf(Ty), Ty.isVector());
}

/// The value with the type of the expression that it replaces.
Code Drafter::fit(const Typed &Value, Type Ty, const Occurrence &Old) {
  const QualType Wanted = Old.Written->getType().getUnqualifiedType();
  if (Ty.Kind == TypeKind::Void)
    return Value.Text;
  Code Fitted = Value.Text;
  if (Wanted->isBooleanType() && Value.Ty.isNull())
    Fitted = Code::atom(Fitted.parenthesised().Flat + " != 0", false);
  else if (Wanted->isRecordType() || isExactly(Wanted, Ty, Ctx))
    Fitted = exact(Value, Ty);
  else if (Ty.Kind != TypeKind::Mask &&
           (Value.Ty.isNull() || !Ctx.hasSameUnqualifiedType(Value.Ty, Wanted)))
    Fitted = In.cast(Fitted, Wanted.getAsString(Ctx.getPrintingPolicy()),
                     Ty.isVector());
  if (Old.Bound && Value.IsLvalue && Fitted.Flat == Value.Text.Flat)
    return Code::call("static_cast<" + In.nameOf(Ty) + ">", {Fitted});
  // A cast binds as tightly as anything that can be applied to a scalar.
  const bool Tight =
      Fitted.Primary || (StringRef(Fitted.Flat).starts_with("(") &&
                         Fitted.Flat != Value.Text.Flat && Ty.isScalar());
  const RawToken *Before = Line.file().tokenBefore(Old.Text.Begin);
  const RawToken *Next = Line.file().tokenFrom(Old.Text.End);
  const bool Delimited =
      Unit.Source.Text.contains(Before->Range) && Next &&
      Unit.Source.Text.contains(Next->Range) &&
      (is_contained({tok::equal, tok::l_paren, tok::comma, tok::l_brace},
                    Before->Kind) ||
       Line.file().text(Before->Range) == "return") &&
      is_contained({tok::semi, tok::r_paren, tok::comma, tok::r_brace},
                   Next->Kind) &&
      !Old.Written->getBeginLoc().isMacroID();
  const bool Assigned = Next && Next->Kind == tok::semi &&
                        (Before->Kind == tok::equal ||
                         Line.file().text(Before->Range) == "return");
  return Tight || Delimited || Assigned ? Fitted : Fitted.parenthesised();
}

/// A macro would take at<1, 2>(p) for two arguments.
static bool hasBareComma(StringRef Text) {
  int Depth = 0;
  return any_of(Text, [&](char C) {
    Depth += (C == '(') - (C == ')');
    return C == ',' && Depth == 0;
  });
}

/// For the target of a plain store: p for p[0] and *p, else &p[i].
static Typed addressOf(StringRef Element, QualType T, const ASTContext &Ctx) {
  const bool IsFirst =
      Element.consume_back("[0]") || Element.consume_front("*");
  return {Code::atom(IsFirst ? Element.str() : "&" + Element.str()),
          Ctx.getPointerType(T)};
}

Typed Drafter::spellOperand(const SourceOperand &N, NodeId Origin) {
  rely(N, Line, C);
  const std::string Text = textOf(N, Line);
  if (!N.Moves)
    Out.InputNames.try_emplace(Origin, Text);
  if (!N.Element.empty())
    return {Code::atom(Text), {}, true};
  if (N.Variable != None)
    return {Code::atom(Text), Unit.Variables[N.Variable].Decl->getType(), true};
  const Occurrence &O = Unit.Occurrences[N.Occurrence];
  if (Unit.Flow[Origin].Ty.Kind == TypeKind::Pointer &&
      (O.Written->getType()->isArithmeticType() ||
       O.Written->getType()->isRecordType()))
    return addressOf(Text, O.Written->getType(), Ctx);
  // A macro's parameter may stand for any expression.
  const bool Primary = O.Primary && (!Unit.Source.Macro || Text.back() == ')');
  return {hasBareComma(Text) ? Code::atom("(" + Text + ")")
                             : Code::parse(Text, Primary),
          O.Written->getType(), O.Written->isGLValue(), O.Written, O.IsOpen};
}

Code Drafter::pointer(const Typed &Address, const Intrinsic &Row) const {
  const std::string Pointee = isVectorTypeName(Row.Pointee)
                                  ? In.Prefix.str() + Row.Pointee
                                  : Row.Pointee;
  const clang::Type *Has = Address.Ty->getPointeeOrArrayElementType();
  if (Pointee == "void" ||
      (!Unit.Source.Macro &&
       QualType(Has, 0).getAsString(Ctx.getPrintingPolicy()) == Pointee))
    return Address.Text;
  const std::string Const = Row.isStore() ? "" : "const ",
                    To = Const + Pointee + " *";
  // A macro's argument may point to anything.
  const unsigned Given =
      Unit.Source.Macro ? 1 : alignmentBehind(Address.Ty, Ctx);
  const bool NeedsVoid =
      !In.CastsRaiseAlignment && Given && Given < Row.alignmentOfPointee();
  Dialect Casts = In;
  Casts.NamesCasts |=
      Line.file().text(Unit.Source.Text).contains("reinterpret_cast<");
  Code Operand = Address.Text;
  Operand.Primary |= isa_and_present<UnaryOperator>(Address.Written);
  if (NeedsVoid) {
    Operand = Casts.cast(Operand, Const + "void *");
    Operand.Primary = true;
  }
  return Casts.cast(Operand, To, !NeedsVoid);
}

Code Drafter::operand(const Node &User, unsigned Index, const Spot &At) {
  const auto IsOtherUser = [&](const Node &N) {
    return count(N.Operands, User.Operands[Index]) >
           (N.Row == User.Row && N.Operands[Index] == User.Operands[Index]);
  };
  const Typed Value =
      spell(User.Operands[Index], At,
            {User.Row, Index, count_if(After.nodes(), IsOtherUser) == 0});
  const Type Ty = After[User.Operands[Index]].Ty;
  if (Failed)
    return {};
  if (Ty.Kind == TypeKind::Pointer)
    return pointer(Value, *User.Row);
  // The call converts a scalar or a wrapper by itself.
  return Ty.isVector() && !Value.Ty.isNull() && Value.Ty->isVectorType() &&
                 !isExactly(Value.Ty, Ty, Ctx)
             ? exact(Value, Ty)
             : Value.Text;
}

static StringRef operatorOf(LaneOp Op) {
  switch (Op) {
  case LaneOp::Add:
  case LaneOp::FAdd:
    return " + ";
  case LaneOp::Sub:
  case LaneOp::FSub:
    return " - ";
  case LaneOp::FMul:
    return " * ";
  case LaneOp::FDiv:
    return " / ";
  default:
    return "";
  }
}

/// p[2], or p[i + 2] rather than (p + i)[2] if that sum cannot wrap.
std::string Drafter::subscript(const Typed &Pointer, uint64_t Index) const {
  // p->z, rather than (&p->z)[0].
  const auto *Address = dyn_cast_or_null<UnaryOperator>(Pointer.Written);
  if (StringRef Object = Pointer.Text.Flat; Index == 0 && Address &&
                                            Address->getOpcode() == UO_AddrOf &&
                                            Object.consume_front("&"))
    return Object.ltrim().str();
  const auto *Sum = dyn_cast_or_null<BinaryOperator>(Pointer.Written);
  const auto [Base, Offset] = StringRef(Pointer.Text.Flat).split('+');
  const QualType Counts = Sum ? Sum->getRHS()->getType() : QualType();
  uint64_t Number = 0;
  if (Sum && Sum->getOpcode() == BO_Add && !Pointer.Text.Primary &&
      Counts->isIntegerType() && isValidAsciiIdentifier(Base.rtrim()) &&
      isa<DeclRefExpr>(Sum->getLHS()->IgnoreImpCasts())) {
    if (!Offset.trim().getAsInteger(0, Number))
      return (Base.rtrim() + "[" + Twine(Number + Index) + "]").str();
    if (Counts->isSignedIntegerType() || Ctx.getTypeSize(Counts) == 64)
      return (Base.rtrim() + "[" + Offset.trim() +
              (Index ? " + " + utostr(Index) : "") + "]")
          .str();
  }
  return Pointer.Text.parenthesised().Flat + "[" + utostr(Index) + "]";
}

Typed Drafter::spellLanguage(const Node &N, const Spot &At) {
  const Family Meaning = N.Row->Meaning;
  const Typed First = spell(N.Operands.front(), At, {});
  const Type From = After[N.Operands.front()].Ty;
  if (Failed)
    return {};
  if (Meaning == Family::LoadElement || Meaning == Family::StoreElement) {
    const QualType Element = pointeeOf(First.Ty, Ctx);
    const bool Loads = Meaning == Family::LoadElement;
    const Type Ty = Loads ? N.Ty : After[N.Operands[1]].Ty;
    Failed |=
        graphType(Element, Ctx) != Ty || (!Loads && Element.isConstQualified());
    const std::string Place =
        subscript(First, toInteger(After[N.Operands.back()].Value));
    if (Loads)
      return {Code::atom(Place), Element, true};
    // The cast to the element's type cuts an int down by itself.
    const Node &Given = After[N.Operands[1]];
    const bool IsCut = Given.isCall() && Given.Row->Meaning == Family::Truncate;
    const Typed Stored =
        spell(IsCut ? Given.Operands[0] : N.Operands[1], At, {});
    const bool Same = Stored.Ty.isNull()
                          ? isExactly(Element, Ty, Ctx)
                          : Ctx.hasSameUnqualifiedType(Stored.Ty, Element);
    const Code Value =
        Same ? Stored.Text
             : In.cast(Stored.Ty.isNull() || Stored.Ty->isIntegerType()
                           ? Stored.Text
                           : exact(Stored, Ty),
                       Element.getUnqualifiedType().getAsString(
                           Ctx.getPrintingPolicy()));
    Code Assignment = Value;
    Assignment.Flat = Place + " = " + Value.Flat;
    Assignment.Head = Place + " = " + Value.Head;
    return {Assignment};
  }
  Failed |= !N.Ty.isScalar() || !From.isScalar();
  if (Meaning == Family::Truncate)
    return {In.cast(exact(First, From), N.Ty.spelling())};
  if (Meaning == Family::ZeroExtend || Meaning == Family::SignExtend) {
    const StringRef Sign = Meaning == Family::ZeroExtend ? "unsigned "
                           : From.Size == 1              ? "signed "
                                                         : "";
    Code Narrow = In.cast(First.Text, Sign.str() + From.spelling());
    Narrow.Primary = true;
    return {In.cast(Narrow, N.Ty.spelling())};
  }
  if (Meaning == Family::Comparison) {
    Code Test = First.Text.parenthesised();
    Test =
        Code::atom(Test.Flat + (N.Row->Op == LaneOp::Equal ? " == " : " != ") +
                       spell(N.Operands[1], At, {}).Text.Flat,
                   false);
    return {Test, Ctx.getLogicalOperationType()};
  }
  if (N.Row->Op == LaneOp::FlipSign)
    return {exact(First, From).after("-")};
  // Lanes wrap, but a signed scalar must not.
  Failed |= operatorOf(N.Row->Op).empty() || N.Ty.Kind == TypeKind::Int;
  if (Failed)
    return {};
  const Code Second = exact(spell(N.Operands[1], At, {}), From);
  return {Code::atom(exact(First, From).parenthesised().Flat +
                         operatorOf(N.Row->Op).str() +
                         Second.parenthesised().Flat,
                     false)};
}

Typed Drafter::spellHelper(const CallableHelper &Called, const Node &N,
                           const Spot &At) {
  std::vector<Code> Arguments;
  for (const auto [Operand, Parameter] :
       zip(N.Operands, Called.Function->parameters())) {
    const QualType T = Parameter->getType().getNonReferenceType();
    const Typed Value = spell(Operand, At, {});
    Failed |= Value.IsOpen;
    Failed |= Value.Ty.isNull() ? !isExactly(T, After[Operand].Ty, Ctx)
                                : !Ctx.hasSameUnqualifiedType(Value.Ty, T);
    Arguments.push_back(Value.Text);
  }
  return {Code::call(Called.Row.Name, std::move(Arguments)),
          Called.Function->getReturnType()};
}

/// A pointer's name vouches only for its own bytes, and joined loads read more.
bool Drafter::seesSameMemory(const Node &Input, const Spot &At) const {
  if (Input.Ty == Unit.Flow[Input.Origin].Ty || joinsStores(A.Before))
    return true;
  return all_of(A.Removed, [&](NodeId Id) {
    const Time Loaded = Unit.Nodes[Id].Made;
    return roleOf(Unit.Flow, Unit.Flow[Id]) != Role::Load ||
           (Unit.Places.unchanged(Memory, Loaded, At.Early) &&
            Unit.Places.unchanged(Memory, Loaded, At.Late));
  });
}

/// The node's own expression.
Typed Drafter::define(NodeId Id, const Spot &At, Use As) {
  const Node &N = After[Id];
  if (C.GivenNames.contains(Id))
    return {Code::atom(C.GivenNames[Id]), {}, true};
  if (N.isCall() && N.Row->isLanguage())
    return spellLanguage(N, At);
  if (const auto *Called = find_if(
          Usual.Helpers,
          [&](const CallableHelper &Each) { return &Each.Row == N.Row; });
      Called != Usual.Helpers.end())
    return spellHelper(*Called, N, At);
  if (N.isCall()) {
    Failed |= !In.Allowed.contains(N.Row->Needs);
    std::vector<Code> Arguments;
    for (const unsigned Index : seq<unsigned>(N.Operands.size()))
      Arguments.push_back(operand(N, Index, At));
    return {
        Usual.Macros.wrap(Code::call(In.nameOf(*N.Row), std::move(Arguments)))};
  }
  if (N.Origin != NoNode && (N.Ty.Kind != TypeKind::Immediate ||
                             isImmediateOf(Unit.Flow, N.Origin, As.Row)))
    if (const std::optional<SourceOperand> Found =
            findOperand(N.Origin, At, Line, C)) {
      Failed |= !seesSameMemory(N, At);
      if (At.isRoot())
        append_range(ReadByRoot, definitionsReadBy(*Found, Line));
      return spellOperand(*Found, N.Origin);
    }
  const std::optional<Code> Literal =
      N.Kind == NodeKind::Constant ? spellConstant(N, As, In) : std::nullopt;
  Failed |= !Literal;
  return {Literal.value_or(Code())};
}

/// A variable of the unit that holds a constant which would do as well.
std::optional<Typed> Drafter::existingConstant(const Node &N, const Spot &At,
                                               Use As) {
  const auto Serves = [&](Byte Wanted, Byte Held) {
    return Wanted == UndefinedByte || Wanted == Held ||
           (As.IsOnly && As.picksBytes() && isConstant(Held) &&
            (Wanted & Held & 0x80));
  };
  // A variable is a name for zero only if it is set once. An accumulator that
  // starts at zero is not.
  const auto IsSetOnce = [&](const Variable &Var) {
    return Var.Decl->hasInit() + count_if(Var.Mentions,
                                          [&](uint32_t M) {
                                            return Unit.Mentions[M].IsTarget;
                                          }) ==
           1;
  };
  // It must also be const, or have a name that is short or says zero.
  const auto IsCalledZero = [&](const VarDecl &Decl) {
    return Decl.getType().isConstQualified() || Decl.getName().size() < 3 ||
           any_of(
               ArrayRef<StringRef>{"zer", "nul", "0"},
               [&](StringRef Lexeme) {
                 return Decl.getName().contains_insensitive(Lexeme);
               });
  };
  const bool IsZero = N.Value == Bytes(N.Ty.Size, 0);
  for (const NodeId Old : Line.namedConstants())
    if (Unit.Flow[Old].Ty == N.Ty &&
        llvm::equal(N.Value, Unit.Flow[Old].Value, Serves))
      if (const std::optional<SourceOperand> Found =
              findOperand(Old, At, Line, C);
          Found && Found->Variable != None &&
          IsSetOnce(Unit.Variables[Found->Variable]) &&
          (!IsZero || IsCalledZero(*Unit.Variables[Found->Variable].Decl)))
        return spellOperand(*Found, Old);
  return std::nullopt;
}

/// Whether the node can be assigned, just before the fix's only root, to the
/// variable that a removed assignment left its value in.
bool Drafter::canOverwrite(DefId Old, NodeId Id) const {
  const Definition &Def = Unit.Places[Old];
  const Occurrence &Root = Unit.Occurrences[C.Roots.front().Occurrence];
  const Spot At = Spot::before(Plan[Id], Line, C);
  if (C.Roots.size() > 1 || Plan[Id] != Root.Statement || !C.isDeleted(Old) ||
      Def.Exposed ||
      Unit.Places.heldAt(Def.Region, Def.Where, At.Early) != Old ||
      !all_of(Def.Reads, [&](Time When) { return C.isGone(When); }))
    return false;
  // The new code may still read what the variable held earlier, but only on the
  // way to this node.
  std::vector<bool> Feeds(After.size());
  Feeds[Id] = true;
  for (NodeId User = Id; User > 0; --User)
    for (const NodeId Operand : After[User].Operands)
      Feeds[Operand] = Feeds[Operand] || Feeds[User];
  const StringRef Lexeme =
      Unit.Variables[Line.variableOf(Def.Region)].Decl->getName();
  const auto MayRead = [&](NodeId Operand) {
    while (After[Operand].isCall() &&
           After[Operand].Row->Meaning == Family::Cast)
      Operand = After[Operand].Operands.front();
    const Node &N = After[Operand];
    const std::optional<SourceOperand> Found =
        N.isCall() || N.Origin == NoNode ? std::nullopt
                                         : findOperand(N.Origin, At, Line, C);
    return Found ? is_contained(namesIn(textOf(*Found, Line)), Lexeme)
                 : N.Kind == NodeKind::Input;
  };
  return all_of(enumerate(After.nodes()), [&](const auto &User) {
    return Feeds[User.index()] || none_of(User.value().Operands, MayRead);
  });
}

/// In code that declares its variables first and then assigns them, one of
/// those that the fix leaves without a use there; None if there is none.
uint32_t Drafter::spareVariableFor(NodeId Id) {
  SmallVector<NodeId> Candidates = {Names.predecessorOf(Id)};
  if (!Line.wouldDeclareBefore(Plan[Id]))
    append_range(Candidates, reverse(A.Removed));
  for (const NodeId Old : Candidates)
    for (const DefId Each : Old == NoNode || Unit.Source.Macro
                                ? ArrayRef<DefId>()
                                : Unit.Nodes[Old].Definitions) {
      const Definition &Def = Unit.Places[Each];
      const uint32_t Var =
          Def.Region == Memory ? None : Line.variableOf(Def.Region);
      const uint32_t Part = Line.clauseAt(Def.When);
      if (Var == None || Part == None || Unit.Clauses[Part].Declares ||
          Reused.contains(Var) || Unit.Variables[Var].KeptForOtherBuilds ||
          // It would be left declared without a value.
          (C.Clauses.contains(Unit.Variables[Var].Clause) &&
           Line.wouldDeclareBefore(Plan[Id])) ||
          Unit.Statements[Unit.Clauses[Part].Statement].Scope !=
              Unit.Statements[Plan[Id]].Scope ||
          !isExactly(Unit.Variables[Var].Decl->getType(), After[Id].Ty, Ctx) ||
          !canName(Var, Spot::before(Plan[Id], Line, C), Line) ||
          !canOverwrite(Each, Id))
        continue;
      Reused.insert(Var);
      C.name(Var);
      return Var;
    }
  return None;
}

Typed Drafter::spell(NodeId Id, const Spot &At, Use As) {
  if (const Node &N = After[Id]; N.Kind == NodeKind::Constant &&
                                 N.Ty.isVector() && N.Origin == NoNode &&
                                 !Defined.contains(Id))
    if (const std::optional<Typed> Existing = existingConstant(N, At, As))
      return *Existing;
  if (Plan[Id] == None)
    return define(Id, At, As);
  const Node &N = After[Id];
  if (const auto Known = Defined.find(Id); Known != Defined.end())
    return {Code::atom(Known->second), {}, true};
  const bool IsConstant = N.Kind == NodeKind::Constant;
  const auto Listed = Usual.ConstantUses.find(N.Value);
  const std::pair<uint32_t, uint32_t> Uses =
      IsConstant && Listed != Usual.ConstantUses.end()
          ? Listed->second
          : std::pair(Plan[Id], Plan[Id]);
  const bool IsShared = Uses.first != Uses.second;
  if (IsConstant) {
    const std::optional<Code> Literal = spellConstant(N, As, In);
    const bool Repeats =
        !Names.nameOfHalves(Id).empty() ||
        (!all_equal(N.Value) &&
         (IsShared || count_if(After.nodes(), [&](const Node &User) {
                        return is_contained(User.Operands, Id);
                      }) > 1));
    if (!Literal || !As.Row ||
        (!Repeats &&
         Literal->Flat.size() <= LongestInPlace + In.Prefix.size()) ||
        (N.Origin != NoNode && findOperand(N.Origin, At, Line, C)))
      return define(Id, At, As);
  }
  const Typed Value = IsConstant
                          ? Typed{*spellConstant(N, As, In)}
                          : define(Id, Spot::before(Plan[Id], Line, C), As);
  if (Failed)
    return {};
  const uint32_t Spare = N.isCall() ? spareVariableFor(Id) : None;
  const std::string Chosen = Spare != None
                                 ? Unit.Variables[Spare].Decl->getName().str()
                                 : FreshName(Names.namesFor(Id, IsShared),
                                             IsConstant ? None : Plan[Id]);
  const bool Converts = !Value.Ty.isNull() && (Value.Ty->isRecordType() ||
                                               isExactly(Value.Ty, N.Ty, Ctx));
  Out.Temporaries.push_back({Plan[Id], In.nameOf(N.Ty), Chosen,
                             Converts ? Value.Text : exact(Value, N.Ty),
                             IsConstant, IsConstant ? N.Value : Bytes(), Uses,
                             Spare != None,
                             N.Kind == NodeKind::Input && Value.IsLvalue});
  Out.Temporaries.back().Node = Id;
  Defined[Id] = Chosen;
  return {Code::atom(Chosen), {}, true};
}

/// Whether the root's statement would become `x = x`.
bool Drafter::isIdle(NodeId Id, const Root &R, const Spot &At) {
  const Occurrence &O = Unit.Occurrences[R.Occurrence];
  const DefId Assigned = C.assignedBy(O);
  if (After[Id].Kind != NodeKind::Input || After[Id].Origin == NoNode ||
      R.Node == NoNode || Assigned == None ||
      C.anchorOf(After[Id].Origin) != None ||
      Unit.Clauses[Line.clauseAt(O.During.Begin)].Declares)
    return false;
  DefId Earlier = Unit.Places[Assigned].Previous;
  while (Earlier != None && C.isDeleted(Earlier))
    Earlier = Unit.Places[Earlier].Previous;
  if (Earlier == None || Unit.Places[Earlier].Holds.Node != After[Id].Origin ||
      !C.holds(Earlier, At.Early))
    return false;
  Failed |= !C.dropIdle(Line.clauseAt(O.During.Begin), Assigned, Earlier);
  return true;
}

/// The roots of one statement are assigned all at once, so a value that a later
/// one would spoil waits in a temporary.
void Drafter::assign(NodeId Id, const Occurrence &O) {
  const Spot At = Spot::inPlaceOf(O, Line);
  const PlaceName Target = *Line.nameOfPlace(O.Assigns, At.Early);
  Failed |= !canName(Target.Variable, At, Line) || !C.Anchors.empty() ||
            LastStore != NoNode;
  if (Target.Pointer == None)
    C.nameAsTarget(Target.Variable);
  else
    C.name(Target.Variable);
  if (Target.Pointer != None)
    C.need(Target.Pointer);
  ReadByRoot.clear();
  const Code Value = exact(spell(Id, At, {}), After[Id].Ty);
  Out.Idle.push_back(true);
  Out.Roots.push_back(Value);
  if (Value.Flat == Target.Text)
    return;
  // The order of writes through two pointers would matter.
  Failed |= any_of(Assigned, [&](const auto &Each) {
    const Definition &Own = Unit.Places[O.Assigns],
                     &Other = Unit.Places[Each.second];
    return Own.Region == Memory && Other.Region == Memory &&
           std::pair(Own.Where.At.Base, Own.Where.At.Term) !=
               std::pair(Other.Where.At.Base, Other.Where.At.Term);
  });
  for (auto [Earlier, Other] : zip(Out.Assignments, Assigned)) {
    const Definition &Written = Unit.Places[Other.second];
    const auto IsSpoilt = [&](DefId Read) {
      return Unit.Places[Read].Region == Written.Region &&
             (Written.Region == Memory ||
              Unit.Places[Read].Where == Written.Where);
    };
    if (Earlier.Statement != O.Statement || Earlier.IsCopy ||
        none_of(ReadByRoot, IsSpoilt))
      continue;
    const std::string Chosen =
        FreshName(Names.namesFor(Other.first, false), O.Statement);
    Out.Temporaries.push_back(
        {O.Statement, In.nameOf(Written.Where.Ty), Chosen,
         std::exchange(Earlier.Value, Code::atom(Chosen))});
    Earlier.IsCopy = true;
  }
  Assigned.emplace_back(Id, O.Assigns);
  Out.Assignments.push_back({.Statement = O.Statement,
                             .Name = Target.Text,
                             .Value = Value,
                             .IsDeclared = true});
}

/// Writes out one store of a loop that goes.
void Drafter::store(NodeId Id, const Occurrence &O) {
  const Spot At = Spot::inPlaceOf(O, Line);
  const NodeId Store = Unit.Occurrences[O.StoredAt].Node;
  const std::optional<SourceOperand> Address =
      findAddressInPass(O.StoredAt, At, Line, C);
  const bool IsFirst = LastStore == NoNode;
  Failed |= !Address || !C.Anchors.empty() || !Assigned.empty() ||
            (!IsFirst && Store < LastStore);
  if (Failed)
    return;
  LastStore = Store;
  rely(*Address, Line, C);
  ReadByRoot.clear();
  const Code Value = exact(spell(Id, At, {}), After[Id].Ty);
  Failed |= !IsFirst && any_of(ReadByRoot, [&](DefId Read) {
    return Unit.Places[Read].Region == Memory;
  });
  Out.Idle.push_back(true);
  Out.Roots.push_back(Value);
  Out.Assignments.push_back(
      {.Statement = O.Statement,
       .Value = Code::call(In.Prefix + Unit.Flow[Store].Row->Name,
                           {Code::parse(textOf(*Address, Line), false), Value}),
       .IsDeclared = true});
}

/// A network reads best stage by stage. Variables that are reused must keep
/// their order.
void Drafter::sortByStage() {
  if (C.Roots.size() < 2 || any_of(Out.Temporaries, [](const Temporary &T) {
        return T.IsDeclared || T.Node == NoNode;
      }))
    return;
  std::vector<unsigned> Stage;
  for (const Node &N : After.nodes()) {
    unsigned Own = N.Kind != NodeKind::Constant;
    for (const NodeId Operand : N.Operands)
      Own = std::max(Own, Stage[Operand] + 1);
    Stage.push_back(Own);
  }
  std::ranges::stable_sort(Out.Temporaries, {},
                           [&](const Temporary &T) { return Stage[T.Node]; });
}

std::optional<NewCode> Drafter::run() {
  for (const auto [R, Use] : zip(C.Roots, After.results())) {
    const Occurrence &O = Unit.Occurrences[R.Occurrence];
    if (O.Assigns != None) {
      O.StoredAt == None ? assign(Use.Id, O) : store(Use.Id, O);
      continue;
    }
    const Spot At = Spot::inPlaceOf(O, Line);
    Out.Idle.push_back(isIdle(Use.Id, R, At));
    if (Out.Idle.back()) {
      const std::optional<SourceOperand> Same =
          findOperand(After[Use.Id].Origin, At, Line, C);
      Out.Roots.push_back(Code::atom(Same ? textOf(*Same, Line) : ""));
      if (Same)
        Out.InputNames.try_emplace(After[Use.Id].Origin, Out.Roots.back().Flat);
      continue;
    }
    // A store that is written as an assignment must be a statement of its own.
    Failed |= After[Use.Id].isStore() && After[Use.Id].Row->isLanguage() &&
              Unit.Statements[O.Statement].Text.Begin != O.Text.Begin;
    const Typed Value = spell(Use.Id, At, {});
    if (Failed)
      return std::nullopt;
    const Type Ty = After[Use.Id].Ty;
    Out.Roots.push_back(R.Node == NoNode ? exact(Value, Ty)
                                         : fit(Value, Ty, O));
  }
  if (Failed)
    return std::nullopt;
  sortByStage();
  std::ranges::stable_partition(Out.Assignments,
                                std::not_fn(&Temporary::IsCopy));
  // The loop declares its counter.
  if ((Ctx.getLangOpts().C99 || Ctx.getLangOpts().CPlusPlus) &&
      !Line.declaresFirst() && LastStore == NoNode)
    reroll(Out.Assignments, FreshName);
  return std::move(Out);
}

std::optional<NewCode> spellNewCode(const Advice &A, const Schedule &Plan,
                                    const Timeline &Line, Removal &C,
                                    const Dialect &In, const Conventions &Usual,
                                    NameSource FreshName) {
  return Drafter(A, Plan, Line, C, In, Usual, FreshName).run();
}

} // namespace simdtidy::source
