// One function's instructions as steps. What only renames bytes takes none.
#include "Execute/Builtins.h"
#include "Translate/BlockOrder.h"
#include "Translate/Isolate.h"
#include "Translate/ModuleFacts.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Operator.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;

namespace simdtidy::exact {
namespace {

ValueSlot sliceOf(ValueSlot Whole, unsigned From, unsigned Size) {
  Whole.At += From;
  Whole.Size = Size;
  return Whole;
}

bool isOfBits(const llvm::Type *Ty) {
  return Ty->isVectorTy() && Ty->getScalarSizeInBits() == 1;
}

/// It takes an address as a number only to subtract another, or to make a
/// pointer again.
bool ignoresAlignment(const User *Of) {
  const auto *I = cast<Instruction>(Of);
  if (I->getOpcode() == Instruction::Sub)
    return all_of(I->operands(), IsaPred<PtrToIntInst>);
  return I->isShift() && all_of(I->users(), IsaPred<IntToPtrInst>);
}

CodeStep::Effect effectOf(const Instruction &I) {
  const auto *Call = dyn_cast<IntrinsicInst>(&I);
  // Such an intrinsic is a fence, or changes the processor's state.
  if (I.isVolatile() || I.isAtomic() ||
      (Call &&
       !is_contained(
           {llvm::Intrinsic::stacksave, llvm::Intrinsic::stackrestore},
           Call->getIntrinsicID()) &&
       !Call->onlyReadsMemory() &&
       !Call->onlyAccessesInaccessibleMemOrArgMem()))
    return CodeStep::Ordered;
  return I.mayReadOrWriteMemory() || I.mayHaveSideEffects() ||
                 isa<AllocaInst>(I)
             ? CodeStep::Usual
             : CodeStep::Pure;
}

const DILocation *outermostOf(const DILocation *At) {
  while (At && At->getInlinedAt())
    At = At->getInlinedAt();
  return At;
}

/// Such as malloc and free, whose order matters to an open world.
bool managesMemory(const CallInst &I, StringRef Name) {
  const auto IsPointer = [](const Value *Each) {
    return Each->getType()->isPointerTy();
  };
  return (IsPointer(&I) || any_of(I.args(), IsPointer)) &&
         !is_contained({"memcpy", "memmove", "memset", "memcmp"}, Name);
}

class RoutineWriter {
public:
  RoutineWriter(Function &From, ModuleFacts &Facts, Global &Into)
      : From(From), Facts(Facts), Into(Into), Code(Into.Code), Order(From) {}

  void write();

private:
  ValueSlot fresh(llvm::Type *Ty);
  ValueSlot slotOf(const Value *Of);
  const Global *use(const Value *Named);
  CodeStep &add(const Instruction &I, StringRef Name, Builtin Does);
  CodeStep &addWithOperands(const Instruction &I, StringRef Name);
  void refuse(const Instruction &I, const Twine &What);
  void concatenate(const Instruction &I, ArrayRef<ValueSlot> Parts);
  std::optional<unsigned> offsetIn(const Instruction &I) const;
  bool moveBytes(const Instruction &I);
  void addAddress(const GetElementPtrInst &I);
  void addCall(const CallInst &I);
  void addStep(const Instruction &I);
  void addBlock(const BasicBlock &Block);
  void takeDigest();

  Function &From;
  ModuleFacts &Facts;
  Global &Into;
  Routine &Code;
  BlockOrder Order;
  DenseMap<const Value *, ValueSlot> Slots;
  std::vector<CodeStep> Prologue;
  CodeBlock *Current = nullptr;
};

ValueSlot RoutineWriter::fresh(llvm::Type *Ty) {
  ValueSlot Slot = Facts.shapeOf(Ty);
  Slot.At = std::exchange(Code.FrameSize, Code.FrameSize + Slot.Size);
  return Slot;
}

const Global *RoutineWriter::use(const Value *Named) {
  const Global *Used = Facts.Globals.lookup(Named);
  if (Used && !is_contained(Into.Uses, Used))
    Into.Uses.push_back(Used);
  return Used;
}

ValueSlot RoutineWriter::slotOf(const Value *Of) {
  if (const auto Known = Slots.find(Of); Known != Slots.end())
    return Known->second;
  const auto *Fixed = dyn_cast<Constant>(Of);
  if (const Global *Named = use(Of); Named || !Fixed) {
    const ValueSlot Slot = Slots[Of] = fresh(Of->getType());
    if (Named)
      Prologue.push_back(
          {.Does = findInstruction("global"), .Result = Slot, .Target = Named});
    return Slot;
  }
  ValueSlot Slot = Facts.shapeOf(Of->getType());
  Slot.At = Code.Constants.size();
  Slot.IsConstant = true;
  Code.Constants.resize(Slot.At + Slot.Size);
  std::vector<StoredPointer> Pointers;
  if (Slot.Size &&
      (!Facts.layOut(*Fixed,
                     MutableArrayRef(Code.Constants).drop_front(Slot.At),
                     Pointers) ||
       !Pointers.empty()))
    Prologue.push_back({.Does = unsupportedStep(),
                        .Name = "a constant that is made of addresses"});
  return Slots[Of] = Slot;
}

CodeStep &RoutineWriter::add(const Instruction &I, StringRef Name,
                             Builtin Does) {
  return Current->Steps.emplace_back(
      CodeStep{.Does = Does.Run ? Does : unsupportedStep(),
               .Result = slotOf(&I),
               .Name = Name,
               .Place = Facts.placeOf(I.getDebugLoc()),
               .Outermost = Facts.placeOf(outermostOf(I.getDebugLoc())),

               .Has = effectOf(I)});
}

CodeStep &RoutineWriter::addWithOperands(const Instruction &I, StringRef Name) {
  CodeStep &Step = add(I, Name, findInstruction(Name));
  for (const Value *Operand : I.operands())
    Step.Operands.push_back(slotOf(Operand));
  return Step;
}

void RoutineWriter::refuse(const Instruction &I, const Twine &What) {
  CodeStep &Step = add(I, *Facts.Unit.Strings.insert(What.str()).first, {});
  // An open world can still tell it from other steps.
  Step.Numbers = {I.getOpcode()};
  if (const auto *Compare = dyn_cast<CmpInst>(&I))
    Step.Numbers.push_back(Compare->getPredicate());
  for (const Value *Operand : I.operand_values())
    if (const auto *Assembly = dyn_cast<InlineAsm>(Operand))
      Step.Numbers.push_back(xxh3_64bits(Assembly->getAsmString()));
    else
      Step.Operands.push_back(slotOf(Operand));
}

void RoutineWriter::concatenate(const Instruction &I,
                                ArrayRef<ValueSlot> Parts) {
  SmallVector<ValueSlot, 3> Runs;
  for (const ValueSlot &Part : Parts)
    if (!Runs.empty() && Runs.back().IsConstant == Part.IsConstant &&
        Runs.back().At + Runs.back().Size == Part.At)
      Runs.back().Size += Part.Size;
    else if (Part.Size)
      Runs.push_back(Part);
  if (Runs.size() == 1) {
    Runs[0].Bits = Facts.shapeOf(I.getType()).Bits;
    Slots[&I] = Runs[0];
  } else {
    add(I, "concat", findInstruction("concat")).Operands = std::move(Runs);
  }
}

/// Of the part that an insert or an extract names, if that is fixed.
std::optional<unsigned> RoutineWriter::offsetIn(const Instruction &I) const {
  llvm::Type *Ty = I.getOperand(0)->getType();
  if (isa<ExtractElementInst, InsertElementInst>(I)) {
    const auto *Index =
        dyn_cast<ConstantInt>(I.getOperand(I.getNumOperands() - 1));
    if (!Index || Index->uge(cast<FixedVectorType>(Ty)->getNumElements()))
      return std::nullopt;
    return Index->getZExtValue() * Facts.shapeOf(Ty->getScalarType()).Size;
  }
  unsigned Offset = 0;
  for (const unsigned Index : isa<ExtractValueInst>(I)
                                  ? cast<ExtractValueInst>(I).getIndices()
                                  : cast<InsertValueInst>(I).getIndices()) {
    auto *Record = dyn_cast<StructType>(Ty);
    Ty = Ty->getContainedType(Record ? Index : 0);
    Offset += Record
                  ? Facts.Sizes.getStructLayout(Record)->getElementOffset(Index)
                  : Index * Facts.Sizes.getTypeAllocSize(Ty);
  }
  return Offset;
}

bool RoutineWriter::moveBytes(const Instruction &I) {
  const unsigned Size = Facts.shapeOf(I.getType()).Size;
  const auto Operand = [&](unsigned Index) {
    return slotOf(I.getOperand(Index));
  };
  if (const auto *Shuffle = dyn_cast<ShuffleVectorInst>(&I)) {
    llvm::Type *Lane = I.getType()->getScalarType();
    const unsigned Each = Facts.shapeOf(Lane).Size,
                   Count = Operand(0).Size / Each;
    SmallVector<ValueSlot, 32> Parts;
    for (const int Index : Shuffle->getShuffleMask())
      Parts.push_back(Index < 0 ? slotOf(PoisonValue::get(Lane))
                                : sliceOf(Operand(Index / Count),
                                          Index % Count * Each, Each));
    concatenate(I, Parts);
  } else if (isa<BitCastInst>(I) &&
             (isOfBits(I.getType()) || isOfBits(I.getOperand(0)->getType()))) {
    addWithOperands(I, isOfBits(I.getType()) ? "unpack" : "pack");
  } else if (isa<BitCastInst>(I) ||
             (isa<TruncInst>(I) && !I.getType()->isVectorTy())) {
    concatenate(I, sliceOf(Operand(0), 0, Size));
  } else if (isa<ExtractElementInst, ExtractValueInst>(I) && offsetIn(I)) {
    concatenate(I, sliceOf(Operand(0), *offsetIn(I), Size));
  } else if (isa<InsertElementInst, InsertValueInst>(I) && offsetIn(I)) {
    const unsigned At = *offsetIn(I), End = At + Operand(1).Size;
    concatenate(I, {sliceOf(Operand(0), 0, At), Operand(1),
                    sliceOf(Operand(0), End, Size - End)});
  } else {
    return false;
  }
  return true;
}

void RoutineWriter::addAddress(const GetElementPtrInst &I) {
  SmallMapVector<Value *, APInt, 4> Indices;
  APInt Offset(Facts.Unit.AddressBits, 0);
  if (I.getType()->isVectorTy() ||
      !I.collectOffset(Facts.Sizes, Offset.getBitWidth(), Indices, Offset))
    return refuse(I, "a vector of addresses");
  CodeStep &Step = add(I, "getelementptr", findInstruction("getelementptr"));
  Step.Operands = {slotOf(I.getPointerOperand())};
  Step.Numbers = {Offset.getSExtValue()};
  for (const auto &[Index, Scale] : Indices) {
    Step.Operands.push_back(slotOf(Index));
    Step.Numbers.push_back(Scale.getSExtValue());
  }
}

void RoutineWriter::addCall(const CallInst &I) {
  if (const auto *Assembly = dyn_cast<InlineAsm>(I.getCalledOperand())) {
    if (Facts.IsIsolated)
      return refuse(I, "inline assembly");
    if (Assembly->getAsmString().contains("cpuid") ||
        Assembly->getAsmString().contains("xgetbv"))
      return void(add(I, "a test of the processor's features",
                      findInstruction("cpuid")));
    // An empty one only keeps the compiler from seeing through a value.
    const bool Passes = I.arg_size() == 1 &&
                        I.getType() == I.getArgOperand(0)->getType() &&
                        Assembly->getConstraintString().contains(",0");
    if (!Assembly->getAsmString().trim().empty() ||
        (!Passes && !I.getType()->isVoidTy()))
      return refuse(I, "inline assembly");
    return Passes ? concatenate(I, slotOf(I.getArgOperand(0))) : void();
  }
  const auto *Callee = dyn_cast<Function>(I.getCalledOperand());
  StringRef Name = Callee ? Callee->getName() : "";
  Builtin Does;
  if (LibFunc Known{}; I.getIntrinsicID()) {
    StringRef Rest = Name = llvm::Intrinsic::getBaseName(I.getIntrinsicID());
    Does = Rest.consume_front("llvm.x86.")       ? findX86Intrinsic(Rest)
           : Rest.consume_front("llvm.aarch64.") ? findArmIntrinsic(Rest)
                                                 : findFunction(Rest);
  } else if (Callee && Callee->isDeclaration() &&
             !(Facts.IsIsolated && managesMemory(I, Name)) &&
             (Name.starts_with("__") ||
              Facts.Library.getLibFunc(*Callee, Known))) {
    Name = *Facts.Unit.Strings.insert(Name.str()).first;
    const bool OfFloats =
        I.arg_size() && I.getArgOperand(0)->getType()->isFloatTy();
    Does = findFunction(Name.drop_back(OfFloats));
  }
  const bool IsBuiltin = Does.Run || I.getIntrinsicID();
  CodeStep &Step =
      IsBuiltin ? add(I, Name, Does) : add(I, "call", findInstruction("call"));
  for (const Use &Argument : I.args()) {
    const unsigned Index = Argument.getOperandNo();
    Step.Operands.push_back(slotOf(Argument));
    if (!IsBuiltin)
      Step.Numbers.push_back(
          I.isByValArgument(Index)
              ? Facts.Sizes.getTypeAllocSize(I.getParamByValType(Index))
                    .getFixedValue()
              : 0);
    else if (Argument->getType()->isPointerTy())
      Step.Numbers.push_back(I.getParamAlign(Index).valueOrOne().value());
  }
  Step.Target = IsBuiltin ? nullptr : use(I.getCalledOperand());
  if (!IsBuiltin && !Step.Target)
    Step.Operands.push_back(slotOf(I.getCalledOperand()));
}

void RoutineWriter::addStep(const Instruction &I) {
  SmallVector<llvm::Type *> Types = {I.getType()};
  for (const Value *Operand : I.operands()) {
    Types.push_back(Operand->getType());
    const auto *Limit = dyn_cast<ConstantInt>(Operand);
    if (Limit && Limit->getBitWidth() <= 64 &&
        !Limit->getType()->isVectorTy() &&
        (isa<ICmpInst, SelectInst, PHINode>(I) || I.isIntDivRem() ||
         I.getOpcode() == Instruction::And))
      Code.Limits.insert(Limit->getSExtValue());
  }
  Current->HasVectors |=
      any_of(Types, [](llvm::Type *Ty) { return Ty->isVectorTy(); });
  Code.HasFloats |= I.getType()->isFPOrFPVectorTy();
  if (any_of(Types, [](llvm::Type *Ty) { return Ty->isScalableTy(); }))
    return refuse(I, "a vector of no fixed size");
  if (isa<PHINode>(I) || moveBytes(I))
    return;
  if (!isa<LoadInst, StoreInst>(I) && any_of(Types, [](llvm::Type *Ty) {
        return Ty->isFPOrFPVectorTy() && (Ty->getScalarSizeInBits() > 64 ||
                                          Ty->getScalarType()->isBFloatTy());
      }))
    return refuse(I, "long double or bfloat16");
  if (const auto *Address = dyn_cast<GetElementPtrInst>(&I))
    return addAddress(*Address);
  if (const auto *Call = dyn_cast<CallInst>(&I))
    return addCall(*Call);
  if (isa<LoadInst, StoreInst>(I) && isOfBits(getLoadStoreType(&I)))
    return refuse(I, "a vector of bits in memory");
  StringRef Name = I.getOpcodeName();
  if (isa<BinaryOperator>(I) && isa<OverflowingBinaryOperator>(I) &&
      I.hasNoSignedWrap() && !I.isShift())
    Name = *Facts.Unit.Strings.insert((Name + ".nsw").str()).first;
  if (isa<PtrToIntInst>(I) && all_of(I.users(), ignoresAlignment))
    Name = "zext";
  CodeStep &Step = addWithOperands(I, Name);
  if (const auto *Compare = dyn_cast<CmpInst>(&I))
    Step.Numbers = {Compare->getPredicate()};
  else if (const auto *Local = dyn_cast<AllocaInst>(&I))
    append_values(Step.Numbers, Local->getAlign().value(),
                  Facts.Sizes.getTypeAllocSize(Local->getAllocatedType()));
  // Only a vector's access faults if it is not aligned.
  else if (isa<LoadInst, StoreInst>(I))
    Step.Numbers.push_back(getLoadStoreType(&I)->isVectorTy() ||
                                   Facts.IsIsolated
                               ? getLoadStoreAlignment(&I).value()
                               : 1);
  if (isa<AllocaInst>(I) && Facts.IsIsolated)
    Step.Object = factsOfPointee(I, Facts.Sizes);
}

void RoutineWriter::addBlock(const BasicBlock &Block) {
  Current->Ends = Order.endingOf(&Block);
  Current->IsLoopHeader = Order.isLoopHeader(&Block);
  if (Current->Ends >= CodeBlock::FailsAssertion)
    return;
  const Instruction &Last = *Block.getTerminator();
  for (const Instruction &I : Block)
    if (&I != &Last)
      addStep(I);
  Current->Place = Facts.placeOf(Last.getDebugLoc());
  if (!isa<BranchInst, ReturnInst>(Last)) {
    Current->Ends = CodeBlock::Returns;
    Code.IsIrreducible |= Last.getNumSuccessors() > 0;
    return refuse(Last, "a computed goto, or an exception");
  }
  if (Last.getNumOperands() && !isa<BasicBlock>(Last.getOperand(0)))
    Current->Last = slotOf(Last.getOperand(0));
  for (const BasicBlock *Next : successors(&Block)) {
    CodeEdge &Edge = Current->Edges.emplace_back(CodeEdge{
        .To = Order.Indices[Next], .Turn = Order.turnOf(&Block, Next)});
    for (const PHINode &Phi : Next->phis())
      Edge.Values.push_back(slotOf(Phi.getIncomingValueForBlock(&Block)));
  }
}

void RoutineWriter::takeDigest() {
  std::vector<uint64_t> Words(Code.Constants.begin(), Code.Constants.end());
  const auto AddSlots = [&](ArrayRef<ValueSlot> All) {
    for (const ValueSlot &Each : All)
      append_values(Words, Each.At,
                    Each.Size + (uint64_t{Each.Bits} << 16) +
                        (uint64_t{Each.IsConstant} << 32));
    Words.push_back(All.size());
  };
  AddSlots(Code.Parameters);
  for (const CodeBlock &Block : Code.Blocks) {
    for (const CodeStep &Step : Block.Steps) {
      append_values(Words, xxh3_64bits(Step.Name),
                    find(Into.Uses, Step.Target) - Into.Uses.begin(), Step.Has);
      append_range(Words, Step.Numbers);
      AddSlots(Step.Result);
      AddSlots(Step.Operands);
    }
    Words.push_back(Block.Ends);
    AddSlots(Block.Last);
    for (const CodeEdge &Edge : Block.Edges) {
      Words.push_back(Edge.To);
      AddSlots(Edge.Values);
    }
  }
  Into.Digest = xxh3_64bits(ArrayRef(
      reinterpret_cast<const uint8_t *>(Words.data()), 8 * Words.size()));
}

void RoutineWriter::write() {
  Code.IsIrreducible = Order.IsIrreducible;
  Code.Result = Facts.shapeOf(From.getReturnType());
  for (const Argument &Each : From.args()) {
    Code.Parameters.push_back(slotOf(&Each));
    if (Facts.IsIsolated)
      Code.Pointees.push_back(factsOfPointee(Each, Facts.Sizes));
  }
  Code.Blocks.resize(Order.Blocks.size());
  for (const auto [Block, Own] : zip(Order.Blocks, Code.Blocks))
    for (const PHINode &Phi : Block->phis())
      Own.Phis.push_back(slotOf(&Phi));
  for (const auto [Block, Own] : zip(Order.Blocks, Code.Blocks)) {
    Current = &Own;
    addBlock(*Block);
  }
  std::vector<CodeStep> &First = Code.Blocks.front().Steps;
  First.insert(First.begin(), Prologue.begin(), Prologue.end());
  takeDigest();
}

} // namespace

void translateFunction(Function &From, ModuleFacts &Facts, Global &Into) {
  RoutineWriter(From, Facts, Into).write();
}

} // namespace simdtidy::exact
