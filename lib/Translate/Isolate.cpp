#include "Translate/Isolate.h"
#include "llvm/Analysis/InlineCost.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/xxhash.h"
#include "llvm/Transforms/Utils/Cloning.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;

namespace simdtidy::exact {

namespace {

/// In instructions, with those of their own helpers.
constexpr unsigned LongestVectorHelper = 20'000, LongestAccessor = 80;

class HelperInliner {
public:
  /// Says whether the function is one to be inlined in its turn.
  bool flatten(Function &F) {
    // A function that is being flattened is recursive if it is met again.
    if (const auto [Known, IsNew] = AreHelpers.try_emplace(&F);
        !IsNew || F.isDeclaration())
      return Known->second;
    SmallVector<CallBase *> Calls;
    for (Instruction &I : instructions(F))
      if (auto *Call = dyn_cast<CallBase>(&I);
          Call && Call->getCalledFunction())
        Calls.push_back(Call);
    for (CallBase *Call : Calls)
      if (InlineFunctionInfo Unused; flatten(*Call->getCalledFunction()))
        InlineFunction(*Call, Unused, /*MergeAttributes=*/false,
                       /*CalleeAAR=*/nullptr, /*InsertLifetime=*/false);
    const bool HasVectors = any_of(instructions(F), [](const Instruction &I) {
      return I.getType()->isVectorTy() ||
             any_of(I.operand_values(), [](const Value *Each) {
               return Each->getType()->isVectorTy();
             });
    });
    return AreHelpers[&F] =
               !F.isInterposable() && isInlineViable(F).isSuccess() &&
               F.getInstructionCount() <=
                   (HasVectors ? LongestVectorHelper : LongestAccessor);
  }

private:
  DenseMap<const Function *, bool> AreHelpers;
};

Value *callUnknown(IRBuilder<> &Builder, llvm::Type *Gives) {
  Module &IR = *Builder.GetInsertBlock()->getModule();
  return Builder.CreateCall(IR.getOrInsertFunction("an exception", Gives));
}

void lowerExceptions(Function &F) {
  for (BasicBlock &Block : F)
    if (auto *Invoke = dyn_cast<InvokeInst>(Block.getTerminator());
        Invoke && Invoke->getUnwindDest()->isLandingPad()) {
      CallInst *Call = createCallMatchingInvoke(Invoke);
      Call->insertBefore(Invoke->getIterator());
      IRBuilder<> Builder(Invoke);
      Builder.CreateCondBr(callUnknown(Builder, Builder.getInt1Ty()),
                           Invoke->getUnwindDest(), Invoke->getNormalDest());
      Invoke->replaceAllUsesWith(Call);
      Invoke->eraseFromParent();
    }
  for (Instruction &I : make_early_inc_range(instructions(F))) {
    if (!isa<LandingPadInst, ResumeInst, UnreachableInst>(I))
      continue;
    IRBuilder<> Builder(&I);
    if (isa<LandingPadInst>(I))
      I.replaceAllUsesWith(callUnknown(Builder, I.getType()));
    else if (F.getReturnType()->isVoidTy())
      Builder.CreateRetVoid();
    else
      Builder.CreateRet(PoisonValue::get(F.getReturnType()));
    I.eraseFromParent();
  }
}

/// Whether it is only loaded from and stored to, by pointers that cannot lead
/// anywhere else.
bool staysInSight(const Value &Object) {
  SetVector<const Value *> Derived;
  Derived.insert(&Object);
  for (size_t Index = 0; Index < Derived.size(); ++Index)
    for (const Use &Each : Derived[Index]->uses()) {
      const auto *I = cast<Instruction>(Each.getUser());
      const auto *Copy = dyn_cast<MemIntrinsic>(I);
      if (isa<GetElementPtrInst, PHINode, SelectInst>(I) &&
          I->getType()->isPointerTy())
        Derived.insert(I);
      else if (I->isVolatile() || I->isAtomic() ||
               !(isa<LoadInst, ICmpInst>(I) ||
                 (isa<StoreInst>(I) &&
                  Each.getOperandNo() == StoreInst::getPointerOperandIndex()) ||
                 (Copy && isa<ConstantInt>(Copy->getLength()))))
        return false;
    }
  return all_of(drop_begin(Derived), [&](const Value *Pointer) {
    return all_of(
        cast<User>(Pointer)->operand_values(), [&](const Value *From) {
          return !From->getType()->isPointerTy() || Derived.contains(From);
        });
  });
}

} // namespace

void isolate(Module &IR, ArrayRef<std::string> Names) {
  HelperInliner Inliner;
  for (Function &F : IR)
    if (is_contained(Names, F.getName()))
      Inliner.flatten(F);
  for (Function &F : IR)
    if (is_contained(Names, F.getName()))
      lowerExceptions(F);
    else if (!F.isDeclaration())
      F.deleteBody();
}

ObjectFacts factsOfPointee(const Value &Pointer, const DataLayout &Sizes) {
  if (!Pointer.getType()->isPointerTy())
    return {};
  const auto *Parameter = dyn_cast<Argument>(&Pointer);
  bool MayBeNull = false, MayBeFreed = false;
  const uint64_t Size =
      Pointer.getPointerDereferenceableBytes(Sizes, MayBeNull, MayBeFreed);
  // LLVM adds to a name to make it unique.
  const StringRef Name = Pointer.getName().split('.').first.rtrim("0123456789");
  return {.Key = xxh3_64bits(Name) + Size,
          .Size = MayBeNull ? 0 : Size,
          .Alignment =
              static_cast<unsigned>(Pointer.getPointerAlignment(Sizes).value()),
          .IsPointer = true,
          .IsPrivate = (!Parameter || Parameter->hasNoAliasAttr() ||
                        Parameter->hasByValAttr()) &&
                       staysInSight(Pointer)};
}

} // namespace simdtidy::exact
