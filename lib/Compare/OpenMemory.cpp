#include "Compare/OpenMemory.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;

namespace simdtidy::exact {

/// No processor faults on an access that asks for less.
constexpr unsigned VectorAlignment = 16;

Number OpenMemory::addObject(Kind Is, const ObjectFacts &Facts,
                             const Global *Named) {
  ByteRefs Bytes(AddressBits / 8);
  const Register Pointer(Ground, Bytes, AddressBits);
  Ground.setUnknown(Pointer, Facts.Key);
  Objects[Pointer.s().id()] = {Is, Facts, Named};
  if (Facts.IsPrivate)
    Histories[Facts.Key].Matters |= Is != Kind::Local;
  return Pointer.s();
}

const OpenMemory::Object *OpenMemory::objectOf(ExprId Root) const {
  const auto Found = Objects.find(Root);
  return Found == Objects.end() ? nullptr : &Found->second;
}

Number OpenMemory::privateRootOf(const Number &Pointer) {
  if (Pointer.isConstant() || Pointer.isTruth())
    return 0;
  if (const Object *Is = objectOf(Pointer.id()))
    return Is->Facts.IsPrivate ? Pointer : 0;
  if (const auto Known = PrivateRoots.find(Pointer.id());
      Known != PrivateRoots.end())
    return Known->second;
  // Such a pointer is never made a number, so only addresses are made from it.
  Number Root;
  for (const ExprId Operand :
       std::array((*Pointer.table())[Pointer.id()].Operands))
    if (Operand && Root == 0)
      Root = privateRootOf({Ground.Table, Operand});
  return PrivateRoots[Pointer.id()] = Root;
}

void OpenMemory::noteExact(const Number &Result, const Number &Exact) {
  if (Result.op() == Operator::WrapSigned && !Exact.isConstant())
    ExactValues.try_emplace(Result.id(), Exact);
}

/// The constant is the factor of zero. All is modulo the size of an address.
void OpenMemory::addTerms(const Number &Value, uint64_t Factor,
                          std::map<ExprId, uint64_t> &Terms) {
  using enum Operator;
  // A long sum is no index that a fix would split.
  constexpr uint64_t MostParts = 200;
  const Operator Op = ++Terms[~0U] > MostParts ? Input : Value.op();
  const bool ByConstant =
      Op > Input && Op != Abs && Op != Float && Value.operand(1).isConstant();
  const uint64_t By = ByConstant ? Value.operand(1).value() : 0;
  if (Value.isConstant()) {
    Terms[0] += Factor * static_cast<uint64_t>(Value.value());
  } else if (Op == Add || Op == Subtract) {
    addTerms(Value.operand(0), Factor, Terms);
    addTerms(Value.operand(1), Op == Add ? Factor : -Factor, Terms);
  } else if (ByConstant && (Op == Multiply || (Op == ShiftLeft && By < 64))) {
    addTerms(Value.operand(0), Op == Multiply ? Factor * By : Factor << By,
             Terms);
  } else if ((Op == WrapSigned || Op == WrapUnsigned) &&
             countr_zero(Factor) + By >= AddressBits) {
    addTerms(Value.operand(0), Factor, Terms);
  } else if (const auto Exact = ExactValues.find(Value.id());
             Op == WrapSigned && Exact != ExactValues.end()) {
    addTerms(Number(Exact->second), Factor, Terms);
  } else {
    Terms[Value.id()] += Factor;
  }
}

OpenMemory::Location OpenMemory::locate(const Number &Address) {
  std::map<ExprId, uint64_t> Terms;
  addTerms(Address, 1, Terms);
  Terms.erase(~0U);
  Location At{.Offset = SignExtend64(Terms[0], AddressBits),
              .Root = privateRootOf(Address).id()};
  Terms.erase(0);
  bool HasRoot = false;
  for (const auto &[Id, Times] : Terms) {
    const uint64_t Factor = SignExtend64(Times, AddressBits);
    if (Factor == 0)
      continue;
    ByteRefs Bytes(8);
    Register(Ground, Bytes, 64).set(0, Number(Ground.Table, Id));
    At.Base += keyOf({Ground.nameOf(Factor, Bytes), Factor});
    if (Factor == 1 && objectOf(Id) && !std::exchange(HasRoot, true))
      At.Root = Id;
    else
      At.Stride |= Factor;
  }
  At.Stride |= !HasRoot;
  return At;
}

bool OpenMemory::mayOverlap(ExprId A, ExprId B) const {
  const Object *First = objectOf(A), *Second = objectOf(B);
  if (A == B || !First || !Second)
    return true;
  // A caller cannot know where a local will be.
  return First->Is != Kind::Local && Second->Is != Kind::Local &&
         (First->Is == Kind::Parameter || Second->Is == Kind::Parameter);
}

void OpenMemory::readInitial(uint64_t From, const Location &At,
                             const Register &Into) {
  const Object *Is = objectOf(At.Root);
  const Global *Table = Is && Is->Named && Is->Named->IsConstant &&
                                Is->Named->IsDefined &&
                                Is->Named->Pointers.empty() && !At.Stride
                            ? Is->Named
                            : nullptr;
  for (const auto [Index, Byte] : enumerate(Into.Bytes)) {
    const uint64_t Offset = At.Offset + Index;
    if (Table && Offset < Table->Size)
      Byte = Offset < Table->Contents.size() ? Table->Contents[Offset] : 0;
    else
      Byte = Is && Is->Is == Kind::Local
                 ? UndefinedRef
                 : Ground.unknownByte(keyOf({From, 0, At.Base}), Offset);
  }
}

/// As memory was before the happening at End.
void OpenMemory::read(uint64_t From, size_t End, const Location &At,
                      const Register &Into, Guard Under) {
  History &Past = Histories[From];
  GuardTable &Guards = Ground.Guards;
  for (; End > 0; --End, ++Steps) {
    Happening &Last = Past.List[End - 1];
    const bool IsStore = !Last.Stores.empty();
    const auto Next = Last.Stores.lower_bound(At.Offset);
    const int64_t Size = Into.Bytes.size();
    if ((IsStore && Last.Key == At.Base &&
         (Next == Last.Stores.end() || Next->first >= At.Offset + Size)) ||
        (IsStore && !mayOverlap(At.Root, Last.Root)) ||
        Guards.both(Last.Under, Under) == Never)
      continue;
    if (!IsStore || Last.Key != At.Base) {
      Last.IsOpen &= IsPeeking;
      Past.Matters |= !IsPeeking;
      for (const auto [Index, Byte] : enumerate(Into.Bytes))
        Byte =
            Ground.unknownByte(keyOf({From, End, At.Base}), At.Offset + Index);
      return;
    }
    ByteRefs Stored;
    for (auto Each = Next;
         Each != Last.Stores.end() && std::cmp_less(Stored.size(), Size) &&
         std::cmp_equal(Each->first - At.Offset, Stored.size());
         ++Each)
      Stored.push_back(Each->second);
    // The bytes that were stored and those that were not are read apart.
    if (const int64_t Split =
            Stored.empty() ? Next->first - At.Offset : Stored.size();
        Split < Size) {
      Location Rest = At;
      Rest.Offset += Split;
      read(From, End, At, Into.as(8).lanes(0, Split), Under);
      return read(From, End, Rest, Into.as(8).lanes(Split, Size - Split),
                  Under);
    }
    const Guard Otherwise = Guards.unless(Under, Last.Under);
    if (Otherwise != Never)
      read(From, End - 1, At, Into, Otherwise);
    return Into.setChoice(Otherwise == Never
                              ? -1
                              : Guards.truthOf(Guards.given(Last.Under, Under)),
                          {Ground, Stored, Into.Bits}, Into);
  }
  readInitial(From, At, Into);
}

/// Bytes that are put back where they were read do not count.
void OpenMemory::write(uint64_t Into, const Location &At, const Register &Value,
                       Guard Under) {
  std::vector<Happening> &List = Histories[Into].List;
  const auto IsUnknown = [&](ByteRef Byte) {
    return Byte > UndefinedRef &&
           sourceOf(Byte, Ground.Table).first.op() == Operator::Input;
  };
  ByteRefs Held(Value.Bytes.size(), UndefinedRef);
  if (any_of(Value.Bytes, IsUnknown)) {
    const SaveAndRestore OnlyLooks(IsPeeking, true);
    read(Into, List.size(), At, {Ground, Held, Value.Bits}, Under);
  }
  for (const auto [Index, Byte] : enumerate(Value.Bytes)) {
    if (Byte == Held[Index] && IsUnknown(Byte))
      continue;
    if (List.empty() || !List.back().IsOpen || List.back().Key != At.Base ||
        List.back().Under != Under)
      List.push_back({.Key = At.Base,
                      .Under = Under,
                      .What = "what is stored",
                      .Root = At.Root,
                      .IsOpen = true});
    List.back().Stores[At.Offset + Index] = Byte;
  }
}

void OpenMemory::access(const Number &Address, const Register &Value,
                        unsigned Alignment, bool Writes, Guard Under) {
  const Location At = locate(Address);
  const Object *Is = objectOf(At.Root);
  const size_t Size = Value.Bytes.size();
  Steps += Size / 4;
  // A store of what is there already could still race with another thread.
  const bool IsThere =
      Is && !At.Stride && At.Offset >= 0 && At.Offset + Size <= Is->Facts.Size;
  for (size_t Index = 0; Index < Size; ++Index)
    for (const bool AsWrite : {false, true})
      if (AsWrite ? Writes && (!IsThere || Is->Is != Kind::Local) : !IsThere) {
        Guard &Where = Touched[{At.Base + AsWrite, At.Offset + Index}];
        Where = Ground.Guards.either(Where, Under);
      }
  if (Alignment >= VectorAlignment &&
      (!Is || (Is->Facts.Alignment | At.Stride | At.Offset) % Alignment))
    Aligned.emplace(
        At.Base, AlignedAccess{At, Alignment, Under, Size >= VectorAlignment});

  const uint64_t Among = Is && Is->Facts.IsPrivate ? Is->Facts.Key : 0;
  if (Writes)
    return write(Among, At, Value, Under);
  read(Among,
       Is && Is->Named && Is->Named->IsConstant ? 0
                                                : Histories[Among].List.size(),
       At, Value, Under);
}

uint64_t OpenMemory::add(Happening New, uint64_t Into) {
  std::vector<Happening> &List = Histories[Into].List;
  List.push_back(std::move(New));
  return keyOf({Into, List.size()});
}

void OpenMemory::requireWithin(const OpenMemory &Old) {
  GuardTable &Guards = Ground.Guards;
  Guard Outside = Never, Misaligned = Never;
  for (const auto &[Byte, Where] : Touched) {
    const auto Same = Old.Touched.find(Byte);
    Outside = Guards.either(
        Outside,
        Guards.unless(Where, Same == Old.Touched.end() ? Never : Same->second));
  }
  for (const auto &[Base, Own] : Aligned) {
    Guard Unknown = Own.IsNeeded ? Own.Under : Never;
    for (const AlignedAccess &Each :
         make_second_range(make_range(Old.Aligned.equal_range(Base))))
      if ((Each.Alignment | (Each.At.Offset - Own.At.Offset)) % Own.Alignment ==
          0)
        Unknown = Guards.unless(Unknown, Each.Under);
    Misaligned = Guards.either(Misaligned, Unknown);
  }
  Ground.requireNever(Guards.truthOf(Outside), "the bytes that are touched");
  Ground.requireNever(Guards.truthOf(Misaligned),
                      "the alignment that is needed");
}

} // namespace simdtidy::exact
