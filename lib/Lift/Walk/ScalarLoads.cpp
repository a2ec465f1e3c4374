#include "Lift/Walk/ScalarLoads.h"
#include "Catalog/Names.h"
#include "Lift/Walk/Calls.h"
#include "Lift/Walk/Constants.h"
#include "Lift/Walk/Expressions.h"
#include "Lift/Walk/Operators.h"
#include "clang/Lex/Lexer.h"
#include <mutex>

using namespace clang;
using namespace llvm;

namespace simdtidy::source {

/// For p[i] or p[i].field, where p is a plain pointer: the p[i].
static const ArraySubscriptExpr *elementIn(const Expr &Argument) {
  const Expr *Bare = Argument.IgnoreParenImpCasts();
  if (const auto *Member = dyn_cast<MemberExpr>(Bare);
      Member && !Member->isArrow() && !Member->refersToBitField())
    Bare = Member->getBase()->IgnoreParens();
  const auto *Element = dyn_cast<ArraySubscriptExpr>(Bare);
  const Expr *Pointer =
      Element ? Element->getBase()->IgnoreParenImpCasts() : nullptr;
  return isa_and_present<DeclRefExpr>(Pointer) &&
                 Pointer->getType()->isPointerType()
             ? Element
             : nullptr;
}

bool setsFromMemory(WalkState &W, const IntrinsicCall &Call) {
  return Call.Row &&
         is_contained({Family::Set, Family::SetReversed}, Call.Row->Meaning) &&
         Call.Arguments.size() > 2 && !W.Control.OpenLoops.empty() &&
         W.recordsText() && !W.Source.Macro &&
         all_of(Call.Arguments, [&](const Expr *Each) {
           const Expr &Bare = *Each->IgnoreParenImpCasts();
           const QualType T = Bare.getType();
           return elementIn(*Each) && graphType(T, W.Ctx) &&
                  !T.isVolatileQualified() && !isPlainChar(T) &&
                  T->isIntegerType() == Each->getType()->isIntegerType() &&
                  !T->isBooleanType() &&
                  (T->isIntegerType() ||
                   graphType(T, W.Ctx) == graphType(Each->getType(), W.Ctx)) &&
                  !W.isDependent(Bare) && !W.typeVaries(Bare) &&
                  !W.varies().ofType(T, Bare.getExprLoc(), true) &&
                  !W.hidesSteps(Bare.getExprLoc());
         });
}

Value evaluateElement(WalkState &W, const Expr &Argument) {
  const Expr &Bare = *Argument.IgnoreParenImpCasts();
  const ArraySubscriptExpr &Element = *elementIn(Argument);
  const Type Ty = *graphType(Bare.getType(), W.Ctx);
  const Time Begin = W.tick();
  const Place Where{evaluate(W, Bare).Sym, {TypeKind::Pointer, Ty.Size}};
  NodeId Id = NoNode;
  if (!Where.At.Base) {
    const NodeId Pointer = W.Accesses.pointerTo(Where);
    // A load of several elements may start at the first field, by the element's
    // address.
    const auto *Member = dyn_cast<MemberExpr>(&Bare);
    if (!Member || W.Ctx.getFieldOffset(Member->getMemberDecl()) == 0)
      W.Map.addOccurrence(Pointer, Element, Begin);
    Id = W.Accesses.loadElement(Pointer, Where, Ty, Element, Bare.getExprLoc());
  }
  const Value Loaded =
      Id == NoNode ? W.Objects.read(Where.At, Bare.getType()) : Value{Id};
  W.Map.addOccurrence(Loaded.Node, Bare, Begin);
  return Ty.Kind == TypeKind::Int
             ? convert(W, Loaded, Bare.getType(), Argument.getType(),
                       Bare.getExprLoc())
             : Loaded;
}

/// It takes the elements as a set does. Besides their loads it costs what the
/// fastest processors need.
static const Intrinsic &gatherRow(StringRef Name, const Intrinsic &Set) {
  static std::mutex Lock;
  static auto &Rows = *new StringMap<Intrinsic>;
  const std::scoped_lock Held(Lock);
  const auto [Slot, IsNew] = Rows.try_emplace(Name, Set);
  if (Intrinsic &Row = Slot->second; IsNew) {
    Row.Name = Name;
    Row.Needs = Row.Shows = {Extension::AVX2};
    Row.Instructions = {"PANDrr", "PANDrr"};
    Row.InFixes = false;
    Row.IsGather = true;
  }
  return Slot->second;
}

/// The constant vector that the argument names; it is not evaluated.
static Bytes constantIn(WalkState &W, const Expr &Argument, Type Ty) {
  const auto *Name = dyn_cast<DeclRefExpr>(Argument.IgnoreParenImpCasts());
  const Symbol At = W.Here.Frames.back().Bindings.lookup(
      dyn_cast_or_null<VarDecl>(Name ? Name->getDecl() : nullptr));
  const DefId Held =
      At.Base ? W.Places.heldAt(W.Objects.regionOf(At), {At, Ty}, W.tick())
              : None;
  const NodeId Id = Held == None ? NoNode : W.Places[Held].Holds.Node;
  if (Id != NoNode && W.Flow[Id].isKnown())
    return W.Flow[Id].Value;
  const std::optional<IntrinsicCall> Set =
      recogniseIntrinsic(*Argument.IgnoreParenImpCasts(), W.Src);
  if (!Set || !Set->Row || Set->Row->Operands.size() * 4 != Ty.Size ||
      Set->Row->Result != Ty)
    return {};
  Bytes All;
  for (const Expr *Each : Set->Arguments) {
    const std::optional<Bytes> Own =
        W.varies().ofValue(*Each) || W.isDependent(*Each)
            ? std::nullopt
            : constantBytes(*Each, W.Ctx);
    if (!Own || Own->size() != 4)
      return {};
    All.insert(Set->Row->Meaning == Family::Set ? All.begin() : All.end(),
               Own->begin(), Own->end());
  }
  return All;
}

std::optional<Value> evaluateGather(WalkState &W, const IntrinsicCall &Call) {
  if (Call.Row || Call.Arguments.size() != 3 || Call.ThroughSimde ||
      !W.recordsText() || W.Source.Macro || W.Here.Obscured ||
      W.Control.OpenLoops.empty())
    return std::nullopt;
  SmallString<32> Buffer;
  const StringRef Name =
      Lexer::getSpelling(W.Src.manager().getSpellingLoc(Call.Name), Buffer,
                         W.Src.manager(), W.Ctx.getLangOpts());
  const auto [Prefix, Element] = Name.split("_i32gather_");
  const Intrinsic *Set =
      is_contained({"_mm", "_mm256"}, Prefix) &&
              is_contained({"ps", "epi32"}, Element)
          ? findIntrinsic((Prefix + "_setr_" + Element).str())
          : nullptr;
  const Expr &Base = *Call.Arguments[0]->IgnoreParenImpCasts(),
             &Scale = *Call.Arguments[2];
  const auto *Sum = dyn_cast<BinaryOperator>(&Base);
  const QualType Pointee = Base.getType()->getPointeeType();
  if (!Set || W.varies().isSupplied(Name, Call.Name) ||
      W.hidesSteps(Call.Name) ||
      !(isa<DeclRefExpr>(Base) || (Sum && Sum->isAdditiveOp())) ||
      Pointee.isNull() || graphType(Pointee, W.Ctx) != Set->Operands[0] ||
      Base.HasSideEffects(W.Ctx) || W.typeVaries(Base) || W.isDependent(Base) ||
      W.varies().ofValue(Scale) ||
      constantBytes(Scale, W.Ctx) != fromInteger(4, 4))
    return std::nullopt;
  const Bytes Indices = constantIn(W, *Call.Arguments[1],
                                   {TypeKind::IntVector, Set->Result.Size});
  if (Indices.empty())
    return std::nullopt;

  evaluateArgument(W, *Call.Arguments[1], *Call.Arguments[1], W.tick());
  const Time Begin = W.tick();
  const Symbol First = evaluateArgument(W, *Call.Arguments[0], Base, Begin).Sym;
  SmallVector<std::pair<NodeId, Place>, 8> Elements;
  for (BytesRef Rest = Indices; !Rest.empty(); Rest = Rest.drop_front(4)) {
    const int64_t Index = SignExtend64<32>(toInteger(Rest.take_front(4)));
    const Place Where{First + (4 * Index), {TypeKind::Pointer, 4}};
    const NodeId Pointer = W.Accesses.pointerTo(Where);
    const size_t Next = W.Out.Occurrences.size();
    W.Map.addOccurrence(Pointer, Base, Begin);
    if (Index && Next < W.Out.Occurrences.size()) {
      Occurrence &Own = W.Out.Occurrences.back();
      Own.InPass = (W.File.text(Own.Text) + (Index < 0 ? " - " : " + ") +
                    Twine(std::abs(Index)))
                       .str();
      Own.Primary = false;
    }
    Elements.emplace_back(Pointer, Where);
  }
  SmallVector<NodeId, 8> Loads;
  for (const auto &[Pointer, Where] : Elements)
    Loads.push_back(W.Accesses.loadElement(Pointer, Where, Set->Operands[0],
                                           Base, Call.Name));
  const Intrinsic &Row = gatherRow(Name, *Set);
  W.Out.Calls.push_back({&Row, Call.Name});
  return Value{W.Nodes.addCall(Row, Loads, Call.Name)};
}

const Intrinsic *loadDoneBy(const FunctionDecl &Helper, Sources &Src) {
  const auto *Body = dyn_cast<CompoundStmt>(Helper.getBody());
  const auto *Return = Body && Body->size() == 1 && Helper.getNumParams() == 1
                           ? dyn_cast<ReturnStmt>(Body->body_front())
                           : nullptr;
  const std::optional<IntrinsicCall> Call =
      Return && Return->getRetValue()
          ? recogniseIntrinsic(*Return->getRetValue()->IgnoreParenImpCasts(),
                               Src)
          : std::nullopt;
  if (!Call || !Call->Row || Call->Row->Meaning != Family::Load ||
      Call->Arguments.size() != 1)
    return nullptr;
  const auto *Name =
      dyn_cast<DeclRefExpr>(Call->Arguments[0]->IgnoreParenCasts());
  return Name && Name->getDecl() == Helper.getParamDecl(0) &&
                 Name->getType()->isPointerType()
             ? Call->Row
             : nullptr;
}

} // namespace simdtidy::source
