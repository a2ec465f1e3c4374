#include "Edit/Naming/Suggestions.h"
#include "Edit/EditLimits.h"
#include "Edit/Naming/Purposes.h"
#include "Graph/Meaning.h"
#include "Graph/Roles.h"
#include "clang/AST/Expr.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;
using namespace llvm;

namespace simdtidy::source {

static NameParts operator+(NameParts Left, const NameParts &Right) {
  for (const std::string &Lexeme : Right)
    if (!is_contained(Left, Lexeme))
      Left.push_back(Lexeme);
  return Left;
}

/// row0 and row1 give row01; a and b, ab; src_lo and src_hi, src.
static NameParts merged(const NameParts &Left, const NameParts &Right) {
  if (Left.empty() || Right.empty() || Left == Right)
    return Left.empty() ? Right : Left;
  // A letter, or a few digits and capitals that number rows.
  const auto IsLabel = [](StringRef Lexeme) {
    return Lexeme.size() == 1 ||
           (2 * Lexeme.size() <= MaxMergedDigits && none_of(Lexeme, isLower));
  };
  NameParts Common;
  for (const auto [First, Second] : zip(Left, Right)) {
    const StringRef Stem = StringRef(First).rtrim("0123456789");
    const std::string Both =
        First + Second.substr(std::min(Stem.size(), Second.size()));
    if (First == Second)
      Common.push_back(First);
    else if (Stem == StringRef(Second).rtrim("0123456789") &&
             First.size() > Stem.size() + 2 && Second < First)
      return {}; // Long numbers run together only if they go on counting.
    else if (Stem == StringRef(Second).rtrim("0123456789"))
      Common.push_back(
          Both.size() - Stem.size() <= MaxMergedDigits &&
                  (Stem.empty() || (Stem != First && Stem != Second))
              ? Both
              : Stem.str());
    else if (IsLabel(First) && IsLabel(Second))
      Common.push_back(First + Second);
  }
  erase(Common, "");
  if (!Common.empty() && !isDigit(Common.front().front()))
    return Common;
  return join(Left + Right, "_").size() <= LongestSubject ? Left + Right
                                                          : NameParts();
}

NameSuggester::NameSuggester(const Advice &A, const Timeline &Line,
                             const NameStyle &Style)
    : A(A), Line(Line), Unit(Line.unit()), Style(Style),
      Demanded(A.After.demandedBytes()) {
  for (NodeId Id = 0; Id < A.After.size(); ++Id)
    Subjects.push_back(subjectOf(Id));
}

StringRef NameSuggester::variableHolding(NodeId Origin) const {
  for (const DefId Def :
       ArrayRef(Unit.Nodes[Origin].Definitions).take_front(NearbyUses)) {
    const ObjectId Object = Unit.Places[Def].Where.At.Base;
    const uint32_t Var = Line.variableOf(Object);
    if (Object && Var != None && Unit.Variables[Var].Decl->getIdentifier() &&
        Unit.Variables[Var].Decl->getType()->isVectorType())
      return Unit.Variables[Var].Decl->getName();
  }
  return "";
}

/// "row2" for row[2], and "src" for a load from src + 8.
static NameParts nameIn(const Stmt &S) {
  if (const auto *Member = dyn_cast<MemberExpr>(&S);
      Member && isa<FieldDecl>(Member->getMemberDecl()) &&
      Member->getMemberDecl()->getIdentifier())
    return partsOfName(Member->getMemberDecl()->getName());
  if (const auto *Ref = dyn_cast<DeclRefExpr>(&S))
    return isa<VarDecl>(Ref->getDecl()) && Ref->getDecl()->getIdentifier()
               ? partsOfName(Ref->getDecl()->getName())
               : NameParts();
  for (const Stmt *Child : S.children())
    if (NameParts Name = Child ? nameIn(*Child) : NameParts(); !Name.empty()) {
      const auto *Element = dyn_cast<ArraySubscriptExpr>(&S);
      if (const auto *Index =
              Element ? dyn_cast<IntegerLiteral>(
                            Element->getIdx()->IgnoreParenImpCasts())
                      : nullptr)
        Name.back() += utostr(Index->getValue().getLimitedValue());
      return Name;
    }
  return {};
}

NameParts NameSuggester::sourceNameOf(NodeId Origin) const {
  if (Origin == NoNode)
    return {};
  NameParts Name = partsOfName(variableHolding(Origin));
  // The last is where it is read, which is more often by a name.
  if (const ArrayRef<uint32_t> Uses = Unit.Nodes[Origin].Occurrences;
      Name.empty() && !Uses.empty())
    Name = nameIn(*Unit.Occurrences[Uses.back()].Written);
  for (const DefId Def :
       reverse(ArrayRef(Unit.Nodes[Origin].Definitions).take_front(NearbyUses)))
    if (Name.empty())
      Name = partsOfPlaceName(Def);
  // The loads that one text makes in several passes are numbered.
  if (const uint32_t Own = Unit.Nodes[Origin].InPass;
      Name.empty() && Own != None) {
    const Expr *Load = Unit.Occurrences[Own].Written;
    Name = nameIn(*Load);
    if (!Name.empty())
      Name.back() += utostr(
          count_if(ArrayRef(Unit.Occurrences).take_front(Own),
                   [&](const Occurrence &O) { return O.Written == Load; }));
  }
  return !Name.empty() && isDigit(Name.front().front()) ? NameParts() : Name;
}

NameParts NameSuggester::partsOfPlaceName(DefId Id) const {
  std::string Text =
      Line.nameOfPlace(Id, Unit.Places[Id].When).value_or(PlaceName()).Text;
  std::erase_if(Text, [](char C) { return C == '[' || C == ']'; });
  return partsOfName(Text);
}

NameParts NameSuggester::nameOfHalves(NodeId Id) const {
  const BytesRef Value = A.After[Id].Value;
  std::array<NameParts, 2> Names;
  for (const auto [Half, Name] : enumerate(Names))
    for (const NodeId Old :
         A.After[Id].isCall() ? ArrayRef(A.Removed) : Line.namedConstants())
      if (A.Change == LoopChange::Pair && Name.empty() &&
          BytesRef(Unit.Flow[Old].Value).take_front(Value.size() / 2) ==
              Value.slice(Half * Value.size() / 2, Value.size() / 2))
        Name = partsOfName(variableHolding(Old));
  return Names[0].empty() || Names[1].empty() ? NameParts()
                                              : merged(Names[0], Names[1]);
}

NameParts NameSuggester::subjectOf(NodeId Id) const {
  const Node &N = A.After[Id];
  if (!N.isCall())
    return N.isKnown() ? NameParts() : sourceNameOf(N.Origin);
  if (NameParts Both = nameOfHalves(Id); !Both.empty())
    return Both;
  // The old name is reused only if the old step declared that variable.
  if (const NodeId Old = predecessorOf(Id); Old != NoNode)
    if (const uint32_t Part = Line.clauseAt(Unit.Nodes[Old].Made);
        Part != None && Unit.Clauses[Part].Declares)
      return partsOfName(variableHolding(Old));
  NameParts Subject;
  for (const NodeId Operand : N.Operands) {
    const bool HadOne = !Subject.empty();
    Subject = merged(Subject, Subjects[Operand]);
    if (HadOne && Subject.empty())
      return destinationOf(Id);
  }
  return Subject;
}

/// The variable, element or member that the value is first put in.
NameParts NameSuggester::placeHolding(NodeId Root) const {
  NameParts Name = partsOfName(variableHolding(Root));
  const uint32_t Part = Line.clauseAt(Unit.Nodes[Root].Made);
  if (const uint32_t Output = Unit.Nodes[Root].Output; Output != None)
    return partsOfPlaceName(Unit.Occurrences[Output].Assigns);
  if (const auto *Assignment = dyn_cast_or_null<BinaryOperator>(
          Part == None ? nullptr : Unit.Clauses[Part].Evaluates);
      Name.empty() && Assignment && Assignment->isAssignmentOp())
    Name = nameIn(*Assignment->getLHS());
  return !Name.empty() && isDigit(Name.front().front()) ? NameParts() : Name;
}

/// The indices of the roots that the node goes into.
SmallVector<size_t, 2> NameSuggester::rootsOf(NodeId Id) const {
  std::vector<bool> Reads(A.After.size());
  for (const auto [Other, N] : enumerate(A.After.nodes()))
    Reads[Other] = Other == Id || any_of(N.Operands, [&](NodeId Operand) {
                     return Reads[Operand];
                   });
  SmallVector<size_t, 2> Indices;
  for (const auto [Index, Use] : enumerate(A.After.results()))
    if (Reads[Use.Id])
      Indices.push_back(Index);
  return Indices;
}

NameParts NameSuggester::destinationOf(NodeId Id) const {
  const SmallVector<size_t, 2> Roots = rootsOf(Id);
  return Roots.empty() ? NameParts() : placeHolding(A.Roots[Roots.front()]);
}

/// If several results have no names, a temporary that serves only one of them
/// is named by that result's number.
std::string NameSuggester::numberOfRoot(NodeId Id) const {
  const SmallVector<size_t, 2> Roots = rootsOf(Id);
  return A.Roots.size() > 2 && !joinsStores(A.Before) && Roots.size() == 1 &&
                 destinationOf(Id).empty()
             ? utostr(Roots.front())
             : "";
}

NodeId NameSuggester::predecessorOf(NodeId Id) const {
  const Node &New = A.After[Id];
  const Bytes Wanted = masked(New.Value, Demanded[Id]);
  const bool Calculates = roleOf(A.After, New) == Role::Arithmetic;
  for (const NodeId Old : A.Removed) {
    const BytesRef Held = Unit.Flow[Old].Value;
    const auto IsHeld = [&](Byte B) {
      return B == UndefinedByte || is_contained(Held, B);
    };
    if (is_contained(A.Roots, Old) || variableHolding(Old).empty())
      continue;
    // An idiom may keep an operation but change bits that nobody reads. The new
    // step then still succeeds the old one.
    if (A.Check == CheckKind::Idiom && Calculates &&
        Unit.Flow[Old].Row == New.Row && count_if(A.Removed, [&](NodeId Each) {
                                           return Unit.Flow[Each].Row ==
                                                  New.Row;
                                         }) == 1)
      return Old;
    if (Calculates
            ? Unit.Flow[Old].Row->Op == New.Row->Op && all_of(Wanted, IsHeld)
            : Unit.Flow[Old].Ty == New.Ty && isMetBy(Wanted, Held))
      return Old;
  }
  return NoNode;
}

StringRef NameSuggester::formerNameOf(NodeId Id) const {
  const NodeId Old = predecessorOf(Id);
  return Old == NoNode ? "" : variableHolding(Old);
}

/// order_0022, for a table that repeats four small indices; else nothing.
static NameParts orderByIndices(BytesRef Table, size_t Element) {
  std::string Digits;
  for (size_t At = 0; At < Table.size(); At += Element) {
    if (Table[At] > 9 || Table[At] != Table[At % (4 * Element)])
      return {};
    Digits += At < 4 * Element ? utostr(Table[At]) : "";
  }
  return {"order", Digits};
}

std::vector<NameParts> NameSuggester::ideasForConstant(NodeId Id,
                                                       bool IsShared) const {
  const auto IsUser = [&](const Node &N) {
    return is_contained(N.Operands, Id);
  };
  if (none_of(A.After.nodes(), IsUser))
    return {destinationOf(Id) + NameParts{"constant"}};
  const Node &User = *find_if(A.After.nodes(), IsUser);
  const NodeId UserId = &User - A.After.nodes().data();
  const bool Steers =
      isControl(*User.Row, find(User.Operands, Id) - User.Operands.begin());
  const NameParts Kind = {Steers ? "order"
                                 : nameOfConstantFor(*User.Row).str()};
  const NameParts Purpose =
      Steers                   ? purposeOfTable(A.After, User, Demanded[UserId])
      : Kind.front() == "mask" ? NameParts()
                               : Kind;
  const NameParts Plain =
      NameParts{User.Row->Meaning == Family::ShuffleBytes ? "byte" : "lane"} +
      Kind;
  const NameParts From = Subjects[UserId], To = destinationOf(Id);
  std::vector<NameParts> Ideas = {Purpose};
  if (IsShared && Steers && User.Row->Element >= 4)
    Ideas.push_back(orderByIndices(A.After[Id].Value, User.Row->Element));
  if (IsShared || count_if(A.After.nodes(), IsUser) > 1)
    Ideas.push_back(Plain);
  if (const std::string Number = numberOfRoot(Id);
      !Number.empty() && !From.empty())
    Ideas.push_back(From + NameParts{Kind.back() + Number});
  // The operands of one result are told apart by where they come from.
  const bool IsOneOfSeveral =
      count_if(A.After.nodes(), [](const Node &N) {
        return N.Kind == NodeKind::Constant && N.Ty.isVector();
      }) > std::ssize(A.After.results());
  for (const NameParts &Subject : {IsOneOfSeveral ? From : To, To + From, From})
    if (!Subject.empty())
      Ideas.push_back(Subject + Kind);
  Ideas.push_back(From + Plain);
  return Ideas;
}

std::vector<NameParts> NameSuggester::ideasForCall(NodeId Id) const {
  const Node &Named = A.After[Id];
  const ByteMask Read = Demanded[Id];
  while (A.After[Id].isCall() && A.After[Id].Row->Meaning == Family::Cast)
    Id = A.After[Id].Operands.front();
  const Node &N = A.After[Id];
  const NameParts &From = Subjects[Id];
  if (roleOf(A.After, N) == Role::Load) {
    NameParts Joined;
    for (const NodeId Old : A.Removed)
      if (roleOf(Unit.Flow, Unit.Flow[Old]) == Role::Load)
        Joined = merged(Joined, partsOfName(variableHolding(Old)));
    return {Joined, From + NameParts{"loaded"}};
  }
  if (!N.isCall() && Named.isCall())
    return {From + NameParts{Named.Ty.Size < N.Ty.Size                ? "lo"
                             : Named.Ty.Kind == TypeKind::FloatVector ? "ps"
                             : Named.Ty.Kind == TypeKind::IntVector   ? "si"
                                                                      : "pd"}};
  if (!N.isCall() && !From.empty() && N.Origin != NoNode &&
      Unit.Flow[N.Origin].isCall() && variableHolding(N.Origin).empty())
    return {Unit.Nodes[N.Origin].InPass == None ? NameParts() : From,
            From + NameParts{"vec"}};
  if (!N.isCall())
    return {From,
            NameParts{"prev"} + (From.empty() ? NameParts{"value"} : From),
            NameParts{"saved"} + From};
  const NameParts Role = {
      nameOfRole(A.After, N, Named.Ty.Size == N.Ty.Size ? Read : Demanded[Id],
                 Style.hasSwizzles() && N.Ty.Kind == TypeKind::FloatVector)};
  const NameParts To = destinationOf(Id);
  const NameParts Subject = From.empty() ? To : From;
  // Stages are told apart by how much of the vector is still read, or else by
  // the width of their elements.
  const unsigned Element = std::max<unsigned>(N.Row->Element, 1);
  const bool IsPartial = popcount(Demanded[Id]) < 16;
  NameParts Sized = Role, Lanes = Role;
  Sized.back() += utostr(8 * (IsPartial ? popcount(Demanded[Id]) : Element));
  Lanes.back() += utostr(8 * N.Ty.Size);
  std::vector<NameParts> Ideas;
  if (const std::string Number = numberOfRoot(Id);
      !Number.empty() && !From.empty())
    Ideas.push_back(From + NameParts{Role.back() + Number});
  for (const NameParts &Last : {Role, Sized, Lanes})
    for (const NameParts &First : {Subject, To})
      if (!First.empty())
        Ideas.push_back(First + Last);
  if (Ideas.empty())
    Ideas = {NameParts{"lanes"} + Role, NameParts{"lanes"} + Sized};
  return Ideas;
}

std::vector<std::string> NameSuggester::namesFor(NodeId Id,
                                                 bool IsShared) const {
  const Node &N = A.After[Id];
  const bool IsConstant = N.Kind == NodeKind::Constant;
  std::vector<std::string> Names;
  if (const StringRef Former = N.isCall() ? formerNameOf(Id) : "";
      !Former.empty())
    Names.push_back(Former.str());
  if (const NameParts Both =
          N.Kind == NodeKind::Input ? NameParts() : nameOfHalves(Id);
      !Both.empty())
    Names.push_back(Style.spell(Both, false));
  for (const NameParts &Idea :
       IsConstant ? ideasForConstant(Id, IsShared) : ideasForCall(Id))
    if (!Idea.empty())
      Names.push_back(Style.spell(Idea, IsConstant));
  return Names;
}

} // namespace simdtidy::source
