#include "Translate/Isolate.h"
#include "Translate/ModuleFacts.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/ReplaceConstant.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/xxhash.h"
#include "llvm/Transforms/Utils/Local.h"
#include "llvm/Transforms/Utils/ModuleUtils.h"

using namespace llvm;

namespace simdtidy::exact {
namespace {

constexpr uint64_t LargestTable = 16 << 20;

void runPasses(Module &IR, StringRef Pipeline) {
  LoopAnalysisManager OfLoops;
  FunctionAnalysisManager OfFunctions;
  CGSCCAnalysisManager OfCalls;
  ModuleAnalysisManager OfModule;
  PassBuilder Builder;
  Builder.registerModuleAnalyses(OfModule);
  Builder.registerCGSCCAnalyses(OfCalls);
  Builder.registerFunctionAnalyses(OfFunctions);
  Builder.registerLoopAnalyses(OfLoops);
  Builder.crossRegisterProxies(OfLoops, OfFunctions, OfCalls, OfModule);
  ModulePassManager Passes;
  cantFail(Builder.parsePassPipeline(Passes, Pipeline));
  Passes.run(IR, OfModule);
}

/// A vector that is read before it is set has one value, so z ^ z is zero.
void freezeUnsetVectors(Function &F) {
  for (Instruction &I : make_early_inc_range(F.getEntryBlock()))
    if (auto *Local = dyn_cast<AllocaInst>(&I);
        Local && Local->getAllocatedType()->isVectorTy()) {
      IRBuilder<> Builder(I.getNextNode());
      Builder.CreateStore(
          Builder.CreateFreeze(PoisonValue::get(Local->getAllocatedType())),
          Local);
    }
}

/// A load that nothing uses stays, as it may be out of bounds.
void deleteUnusedArithmetic(Function &F) {
  for (BasicBlock &Block : reverse(F))
    for (Instruction &I : make_early_inc_range(reverse(Block)))
      if (!I.mayReadOrWriteMemory() && !I.isIntDivRem() &&
          isInstructionTriviallyDead(&I))
        I.eraseFromParent();
}

/// Clang gives zeros for _mm_undefined_ps and its like, but GCC does not.
void exposeUndefined(Module &IR) {
  for (Function &F : IR)
    if (F.getName().contains("_mm") && F.getName().contains("_undefined") &&
        F.arg_empty() && F.getReturnType()->isVectorTy())
      for (User *Each : F.users())
        // The compiler's own wrappers have no lines, and never read it.
        if (auto *Call = dyn_cast<CallInst>(Each); Call && Call->getDebugLoc())
          Call->replaceAllUsesWith(UndefValue::get(Call->getType()));
}

/// Inline is what puts callees into their callers.
void prepare(Module &IR, function_ref<void()> Inline) {
  for (Function &F : IR)
    if (!F.isDeclaration())
      freezeUnsetVectors(F);
  Inline();
  runPasses(IR, "function(sroa,lower-expect,lower-constant-intrinsics,lower-"
                "switch,unreachableblockelim)");
  for_each(IR, deleteUnusedArithmetic);
  SmallVector<Constant *> Globals;
  for (GlobalValue &Each : IR.global_values())
    Globals.push_back(&Each);
  convertUsersOfConstantsToInstructions(Globals);
  runPasses(IR, "function(lcssa)");
}

/// Finds the code that may change a variable.
class WriterSearch {
public:
  WriterSearch(ModuleFacts &Facts, Global &Variable)
      : Facts(Facts), Variable(Variable) {}

  /// By is the function that first took the address, once that is known.
  void follow(const Value &Address, const Function *By) {
    for (const Use &Each : Address.uses())
      if (Seen.insert({&Each, By}).second)
        look(Each, By);
  }

private:
  void look(const Use &Of, const Function *By) {
    const User *Next = Of.getUser();
    if (const auto *I = dyn_cast<Instruction>(Next); I && !By)
      By = I->getFunction();
    if (isa<LoadInst, ICmpInst>(Next))
      return;
    if (isa<GetElementPtrInst, PHINode, SelectInst, ConstantExpr>(Next))
      return follow(*Next, By);
    if (const auto *Call = dyn_cast<CallBase>(Next);
        Call && Call->isArgOperand(&Of)) {
      const Function *Callee = Call->getCalledFunction();
      const unsigned Index = Call->getArgOperandNo(&Of);
      if (Call->onlyReadsMemory() || Call->onlyReadsMemory(Index) ||
          Call->isByValArgument(Index))
        return;
      if (Call->getIntrinsicID() == llvm::Intrinsic::threadlocal_address)
        return follow(*Call, By);
      if (Callee && !Callee->isDeclaration() && Index < Callee->arg_size())
        return follow(*Callee->getArg(Index), By);
    }
    if (const auto *Store = dyn_cast<StoreInst>(Next);
        Store && isa<Function>(Store->getValueOperand())) {
      APInt Offset(Facts.Unit.AddressBits, 0);
      if (isa<GlobalVariable>(
              Of->stripAndAccumulateConstantOffsets(Facts.Sizes, Offset, true)))
        Variable.Assigned.push_back(
            {Offset.getZExtValue(),
             Facts.Globals.lookup(Store->getValueOperand())});
    }
    if (const Global *Writer = Facts.Globals.lookup(By);
        !is_contained(Variable.Writers, Writer))
      Variable.Writers.push_back(Writer);
  }

  ModuleFacts &Facts;
  Global &Variable;
  DenseSet<std::pair<const Use *, const Function *>> Seen;
};

void translateVariable(const GlobalVariable &From, ModuleFacts &Facts,
                       Global &Into) {
  Into.IsConstant = From.isConstant();
  Into.IsInFunction = From.getName().starts_with("_ZGV");
  if (!Into.IsConstant)
    WriterSearch(Facts, Into).follow(From, nullptr);
  if (!Into.IsDefined)
    return;
  Into.Size = Facts.Sizes.getTypeAllocSize(From.getValueType());
  Into.Alignment = From.getPointerAlignment(Facts.Sizes).value();
  if (!From.getInitializer()->isNullValue()) {
    std::vector<ByteRef> Bytes(std::min(Into.Size, LargestTable));
    Into.IsDefined = Into.Size <= LargestTable &&
                     Facts.layOut(*From.getInitializer(), Bytes, Into.Pointers);
    Into.Contents.assign(Bytes.begin(), Bytes.end());
  }
  Into.Digest =
      xxh3_64bits(Into.Contents) + Into.Size + (uint64_t{Into.Alignment} << 40);
  for (const StoredPointer &Each : Into.Pointers) {
    Into.Uses.push_back(Each.To);
    Into.Digest = (Into.Digest * 31) + Each.Offset + (Each.Addend << 20);
  }
}

} // namespace

CodePlace ModuleFacts::placeOf(const DILocation *At) {
  for (; At; At = At->getInlinedAt()) {
    const auto [Known, IsNew] = Files.try_emplace(At->getFile());
    if (IsNew) {
      SmallString<256> Path(At->getFilename());
      sys::path::make_absolute(At->getDirectory(), Path);
      Known->second = OwnFile(Path);
    }
    if (Known->second && At->getLine())
      return {Known->second, At->getLine(), At->getColumn()};
  }
  return {};
}

ValueSlot ModuleFacts::shapeOf(llvm::Type *Ty) const {
  if (!Ty->isSized() || Ty->isScalableTy() ||
      Sizes.getTypeAllocSize(Ty) > INT16_MAX)
    return {};
  if (Ty->isAggregateType()) {
    const uint16_t Size = Sizes.getTypeAllocSize(Ty);
    const ValueSlot First = Ty->getNumContainedTypes()
                                ? shapeOf(Ty->getContainedType(0))
                                : ValueSlot();
    return {0, Size,
            First.Bits % 8 == 0 && Size % (First.Bits / 8) == 0 ? First.Bits
                                                                : uint16_t{8}};
  }
  const uint16_t Bits = Sizes.getTypeSizeInBits(Ty->getScalarType());
  const auto *Vector = dyn_cast<FixedVectorType>(Ty);
  return {0,
          static_cast<uint16_t>((Vector ? Vector->getNumElements() : 1) *
                                divideCeil(Bits, 8)),
          Bits};
}

bool ModuleFacts::layOut(const Constant &Value, MutableArrayRef<ByteRef> Into,
                         std::vector<StoredPointer> &Pointers,
                         uint64_t Offset) const {
  llvm::Type *Ty = Value.getType();
  if (isa<UndefValue>(Value) || Value.isNullValue()) {
    std::ranges::fill(Into, isa<UndefValue>(Value) ? UndefinedRef : 0);
    return true;
  }
  if (const auto *Data = dyn_cast<ConstantDataSequential>(&Value)) {
    copy(Data->getRawDataValues().bytes(), Into.begin());
    return true;
  }
  if (const auto *Cast = dyn_cast<ConstantExpr>(&Value); Cast && Cast->isCast())
    return layOut(*Cast->getOperand(0), Into, Pointers, Offset);
  if (Ty->isAggregateType() || Ty->isVectorTy()) {
    auto *Record = dyn_cast<StructType>(Ty);
    for (unsigned Index = 0;; ++Index) {
      const bool IsPast = Ty->isVectorTy() &&
                          Index == cast<FixedVectorType>(Ty)->getNumElements();
      const Constant *Part =
          IsPast ? nullptr : Value.getAggregateElement(Index);
      if (!Part)
        return Index > 0;
      const uint64_t Size = Sizes.getTypeAllocSize(Part->getType());
      const uint64_t At =
          Record ? Sizes.getStructLayout(Record)->getElementOffset(Index)
                 : Index * Size;
      if (!layOut(*Part, Into.drop_front(At).take_front(Size), Pointers,
                  Offset + At))
        return false;
    }
  }
  if (isa<ConstantInt, ConstantFP>(Value)) {
    const APInt Bits =
        (isa<ConstantInt>(Value)
             ? cast<ConstantInt>(Value).getValue()
             : cast<ConstantFP>(Value).getValueAPF().bitcastToAPInt())
            .zextOrTrunc(8 * Into.size());
    for (auto [At, Byte] : enumerate(Into))
      Byte = Bits.extractBitsAsZExtValue(8, 8 * At);
    return true;
  }

  if (!Ty->isPointerTy())
    return false;
  APInt Addend(Unit.AddressBits, 0);
  const Global *To = Globals.lookup(
      Value.stripAndAccumulateConstantOffsets(Sizes, Addend, true));
  if (To)
    Pointers.push_back({Offset, To, Addend.getSExtValue()});
  return To;
}

static void addGlobals(Module &IR, OwnFileFinder OwnFile, bool IsIsolated,
                       CodeUnit &Into) {
  Into.AddressBits = IR.getDataLayout().getIndexSizeInBits(0);
  ModuleFacts Facts{IR.getDataLayout(), OwnFile, Into,
                    TargetLibraryInfoImpl(IR.getTargetTriple()), IsIsolated};
  for (const GlobalObject &Each : IR.global_objects())
    if (!Each.getName().starts_with("llvm."))
      Facts.Globals[&Each] = &Into.Globals.emplace_back(
          Global{.Name = Each.getName().str(),
                 .Unit = &Into,
                 .IsDefined = !Each.isDeclaration(),
                 .IsFunction = isa<Function>(Each),
                 .IsLocal = Each.hasLocalLinkage(),
                 .IsShared = Each.isWeakForLinker() ||
                             Each.hasAvailableExternallyLinkage(),
                 .SourceName = demangle(Each.getName())});
  for (const GlobalAlias &Alias : IR.aliases())
    Facts.Globals[&Alias] = Facts.Globals.lookup(Alias.getAliaseeObject());
  for (GlobalObject &Each : IR.global_objects()) {
    Global *Own = Facts.Globals.lookup(&Each);
    if (const auto *Variable = dyn_cast<GlobalVariable>(&Each); Own && Variable)
      translateVariable(*Variable, Facts, *Own);
    else if (auto *Code = dyn_cast<Function>(&Each);
             Own && Code && Own->IsDefined)
      translateFunction(*Code, Facts, *Own);
  }
}

void translate(Module &IR, ArrayRef<StringRef> Kept, OwnFileFinder OwnFile,
               CodeUnit &Into) {
  SmallVector<GlobalValue *> Used;
  for (const StringRef Name : Kept)
    if (GlobalValue *Each = IR.getNamedValue(Name))
      Used.push_back(Each);
  appendToCompilerUsed(IR, Used);
  prepare(IR, [&] {
    exposeUndefined(IR);
    runPasses(IR, "function(lower-invoke,sroa),always-inline");
  });
  addGlobals(IR, OwnFile, /*IsIsolated=*/false, Into);
}

void translateIsolated(Module &IR, ArrayRef<std::string> Names,
                       CodeUnit &Into) {
  prepare(IR, [&] {
    runPasses(IR, "function(sroa)");
    isolate(IR, Names);
    runPasses(IR, "function(lower-invoke,unreachableblockelim,lower-switch,fix-"
                  "irreducible)");
  });
  addGlobals(IR, [](StringRef) { return nullptr; }, /*IsIsolated=*/true, Into);
}

} // namespace simdtidy::exact
