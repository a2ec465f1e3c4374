#include "Lift/State/Objects.h"
#include "Lift/LiftLimits.h"
#include "Lift/Syntax/Intrinsics.h"
#include "Lift/Walk/Constants.h"
#include "clang/AST/RecordLayout.h"

using namespace clang;
using namespace llvm;

namespace simdtidy::source {

Symbol ObjectTable::newObject(ObjectKey Key, QualType T, const VarDecl *Decl) {
  if (Decl && T.isConstant(Ctx) && !varies().isConstant(*Decl))
    T = Src.context().getUnqualifiedArrayType(T);
  All.push_back({Key, Decl, T, tick(), Facts.Escaped.contains(Key)});
  return {ObjectOf[Key] = All.size() - 1};
}

RegionId ObjectTable::regionOf(Symbol At) const {
  return At.Base && !All[At.Base].Shared ? At.Base : Memory;
}

Symbol ObjectTable::addressOf(const DeclRefExpr &Ref) {
  Map.mention(Ref);
  const auto *Var = dyn_cast<VarDecl>(Ref.getDecl());
  if (!Var)
    return Symbols.freshSymbol();
  // Outer frames are searched too, because a lambda can name their variables.
  for (const CallFrame &Each : reverse(Here.Frames))
    if (const auto Bound = Each.Bindings.find(Var);
        Bound != Each.Bindings.end())
      return Bound->second;
  Var = Var->getCanonicalDecl();
  if (!Outside.contains(Var))
    Outside[Var] = outsideAddress(Ref, *Var);
  return Outside[Var];
}

Symbol ObjectTable::outsideAddress(const DeclRefExpr &Ref, const VarDecl &Var) {
  // A name in a macro's body means whatever it does where the macro is used.
  if (Var.getType()->isReferenceType() ||
      (Source.Macro && !Var.isFileVarDecl()))
    return Symbols.freshSymbol();
  const bool Constant = Var.getType().isConstant(Ctx) && !isDependent(Ref) &&
                        !varies().ofValue(Ref);
  All.push_back({&Var, &Var, Var.getType(), 0, true, Constant});
  return {static_cast<ObjectId>(All.size() - 1)};
}

Symbol ObjectTable::memberOf(Symbol Record, const FieldDecl &Field) {
  if (Field.getParent()->isInvalidDecl() || Field.isBitField()) {
    escape(Record);
    return Symbols.freshSymbol();
  }
  // If the struct's layout varies between builds, a member's offset is unknown.
  // That does not matter for vector members, which are always read whole.
  if (Ctx.getFieldOffset(&Field) && !involvesVector(Field.getType()) &&
      varies().ofDeclaration(*Field.getParent(), Field.getLocation()))
    return {
        Record.Base,
        Symbols
            .termOf(MemberTerm, Field.getType(),
                    {0, Record.Term, Record.Offset},
                    {0, 0, static_cast<int64_t>(Ctx.getFieldOffset(&Field))})
            .Term};
  return Record + Ctx.getFieldOffset(&Field) / 8;
}

Symbol ObjectTable::baseOf(Symbol Derived, const CastExpr &Cast) {
  QualType From = Cast.getSubExpr()->getType();
  if (From->isPointerType())
    From = From->getPointeeType();
  for (const CXXBaseSpecifier *Base : Cast.path()) {
    if (Base->isVirtual()) {
      escape(Derived);
      return Symbols.freshSymbol();
    }
    Derived =
        Derived + Ctx.getASTRecordLayout(From->getAsCXXRecordDecl())
                      .getBaseClassOffset(Base->getType()->getAsCXXRecordDecl())
                      .getQuantity();
    From = Base->getType();
  }
  return Derived;
}

std::optional<Bytes> ObjectTable::constantAt(Symbol At, unsigned Size) {
  const Object &Table = All[At.Base];
  if (!Table.StartsConstant || At.Term != 0 ||
      (!Table.Ty.isConstant(Ctx) &&
       (Table.Shared || !Places.isUntouched(At.Base))))
    return std::nullopt;
  if (Ctx.getBaseElementType(Table.Ty).isVolatileQualified())
    return std::nullopt;
  return initialBytes(*Table.Decl, At.Offset, Size, Ctx);
}

/// How many of the open loops may change what the region holds.
unsigned ObjectTable::depthOfChange(RegionId Region) {
  const auto Writes = [&](const Stmt *Loop) {
    return Facts.LoopWrites[Loop].contains(All[Region].Key);
  };
  return std::min<size_t>(count_if(Control.OpenLoops, Writes), UINT8_MAX);
}

void ObjectTable::noteRead(DefId Id) {
  Places.addRead(Id);
  Out.Reads.push_back({tick(), Id, All[Places[Id].Where.At.Base].Born});
}

Value ObjectTable::read(Symbol At, QualType T) {
  const std::optional<Type> Ty = placeType(T);
  const RegionId Region = regionOf(At);
  if (!Ty || T.isVolatileQualified()) {
    Places.expose(Region);
    Map.addEffect(T.isVolatileQualified() ? 0 : All[At.Base].Born);
    return {Ty && Ty->isVector() ? Nodes.addInput(*Ty) : NoNode,
            Symbols.freshSymbol()};
  }
  Value V;
  if (const std::optional<Bytes> Known = constantAt(At, Ty->Size)) {
    if (Ty->isVector())
      return {Nodes.addConstant(*Ty, *Known)};
    V.Sym.Offset = toInteger(*Known);
  } else {
    DefId Id = Places.lookUp(Region, {At, *Ty});
    if (Id == None) {
      V = Ty->isVector() ? Value{Nodes.addInput(*Ty)}
                         : Value{NoNode, Symbols.freshSymbol()};
      if (At.Base == 0 && !Source.Macro && !Symbols.isReference(At)) {
        if (V.Node != NoNode)
          Flow[V.Node].InMemory = true;
        else
          Symbols.markLoaded(V.Sym);
      }
      if (V.Node != NoNode && At.Term == 0)
        Flow[V.Node].LoopDepth = depthOfChange(Region);
      Id = Places.addFound(Region, {At, *Ty}, V);
    }
    noteRead(Id);
    V = Places[Id].Holds;
    for (const KnownValue &Each : Control.KnownValues)
      if (At == Symbol{Each.Variable} && V.Node == NoNode &&
          V.Sym == Each.Holds && placeType(All[At.Base].Ty) == Ty)
        V.Sym = Symbol() + Each.Number;
  }
  if (T->isIntegralOrEnumerationType() && V.Node == NoNode &&
      V.Sym.isConstant())
    V.Sym.Offset = wrapTo(T, V.Sym.Offset, Ctx);
  return V;
}

void ObjectTable::noteWrite(RegionId Region) {
  for (const Stmt *Loop : Control.OpenLoops)
    Facts.Changed |= Facts.LoopWrites[Loop].insert(All[Region].Key);
}

void ObjectTable::forget(RegionId Region) {
  noteWrite(Region);
  Places.forget(Region);
}

void ObjectTable::forgetVariables() {
  for (ObjectId Id = 1; Id < All.size(); ++Id)
    if (const Object &Each = All[Id];
        Each.Decl && !Each.Shared && !Each.Ty.isConstant(Ctx))
      forget(Id);
}

SmallVector<RegionId> ObjectTable::regionsWrittenIn(const Stmt &Loop) const {
  SmallVector<RegionId> Regions;
  for (const ObjectKey Key : Facts.LoopWrites.lookup(&Loop))
    if (const ObjectId Id = ObjectOf.lookup(Key); Id || !Key)
      Regions.push_back(regionOf({Id}));
  return Regions;
}

void ObjectTable::write(Symbol At, QualType T, Value V) {
  // The stored pointer may be forgotten later, so its target counts as escaped.
  escape(V.Sym);
  writeOnce(At, T, V);
}

void ObjectTable::writeOnce(Symbol At, QualType T, Value V) {
  const std::optional<Type> Ty = placeType(T);
  const RegionId Region = regionOf(At);
  const Object &Target = All[At.Base];
  if (Region == Memory)
    escape(V.Sym);
  if (!Ty || T.isVolatileQualified()) {
    consume(V, false);
    forget(Region);
    return Map.addEffect(T.isVolatileQualified() ? 0 : Target.Born);
  }
  if (Ty->isVector() && V.Node == NoNode)
    V.Node = Nodes.addInput(*Ty);
  const bool Whole = Region != Memory && At.Term == 0 && At.Offset == 0 &&
                     placeType(Target.Ty) == Ty;
  noteWrite(Region);
  Map.addEffect(Target.Born, Places.write(Region, {At, *Ty}, V, Whole));
}

using Leaves = SmallVector<std::pair<int64_t, QualType>, 4>;

/// Lists the scalars and vectors of a small aggregate.
static bool findLeaves(QualType T, int64_t Offset, const ASTContext &Ctx,
                       Leaves &Found) {
  if (const ConstantArrayType *Array = Ctx.getAsConstantArrayType(T)) {
    const QualType Element = Array->getElementType();
    const int64_t Size = Ctx.getTypeSizeInChars(Element).getQuantity();
    return Array->getZExtSize() <= MaxLeaves &&
           all_of(seq<int64_t>(Array->getZExtSize()), [&](int64_t I) {
             return findLeaves(Element, Offset + I * Size, Ctx, Found);
           });
  }
  const RecordDecl *Record = T->getAsRecordDecl();
  if (!Record) {
    Found.emplace_back(Offset, T);
    return Found.size() <= MaxLeaves &&
           (T->isScalarType() || T->isVectorType());
  }
  // Any other member lies within the vector.
  if (const QualType Whole = soleVectorOf(T, Ctx);
      Record->isUnion() && !Whole.isNull())
    return findLeaves(Whole, Offset, Ctx, Found);
  if (Record->isUnion() || Record->isInvalidDecl())
    return false;
  const ASTRecordLayout &Layout = Ctx.getASTRecordLayout(Record);
  if (const auto *Class = dyn_cast<CXXRecordDecl>(Record))
    for (const CXXBaseSpecifier &Base : Class->bases())
      if (Base.isVirtual() ||
          !findLeaves(Base.getType(),
                      Offset + Layout
                                   .getBaseClassOffset(
                                       Base.getType()->getAsCXXRecordDecl())
                                   .getQuantity(),
                      Ctx, Found))
        return false;
  return all_of(Record->fields(), [&](const FieldDecl *Field) {
    return !Field->isBitField() &&
           findLeaves(Field->getType(), Offset + Ctx.getFieldOffset(Field) / 8,
                      Ctx, Found);
  });
}

void ObjectTable::copy(Symbol From, Symbol To, QualType T) {
  Leaves Parts;
  if (T.isVolatileQualified() || !findLeaves(T, 0, Ctx, Parts)) {
    Places.expose(regionOf(From));
    forget(regionOf(To));
    // The copy cannot be followed, so it is a side effect that must stay in
    // place.
    return Map.addEffect(0);
  }
  SmallVector<Value, 4> Values;
  for (const auto &[Offset, Part] : Parts)
    Values.push_back(read(From + Offset, Part));
  for (const auto &[Part, V] : zip(Parts, Values))
    write(To + Part.first, Part.second, V);
}

void ObjectTable::escape(Symbol At) {
  if (regionOf(At) == Memory)
    return;
  const Object &Reached = All[At.Base];
  if (Reached.Ty.isConstant(Ctx) &&
      !Ctx.getBaseElementType(Reached.Ty)->isRecordType())
    Places.expose(At.Base);
  else
    Facts.Changed |= Facts.Escaped.insert(Reached.Key).second;
}

void ObjectTable::consume(Value V, bool MayFuse) {
  escape(V.Sym);
  if (V.Node != NoNode)
    Out.Nodes[V.Node].IsConsumed = true;
  if (V.Node != NoNode && Flow[V.Node].isCall() && !Flow[V.Node].isStore())
    Flow.addResult({V.Node, allBytes(Flow[V.Node].Ty.Size), MayFuse});
}

void ObjectTable::consumeOperand(const Expr &E, Value V) {
  if (E.isPRValue() && E.getType()->isRecordType() &&
      E.getType().isTriviallyCopyableType(Ctx))
    Places.expose(regionOf(V.Sym));
  else
    consume(V);
}

Symbol ObjectTable::symbolOf(Value V) {
  if (V.Node == NoNode)
    return V.Sym;
  consume(V);
  return Symbols.termOf(NodeTerm, QualType(), {0, 0, V.Node});
}

} // namespace simdtidy::source
