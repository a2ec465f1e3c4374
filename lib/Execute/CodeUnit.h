// A compiled file, as plain data that any number of threads can run.
#ifndef SIMD_TIDY_EXECUTE_CODEUNIT_H
#define SIMD_TIDY_EXECUTE_CODEUNIT_H

#include "Execute/Prototype.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"
#include <deque>
#include <memory>
#include <optional>
#include <set>

namespace simdtidy::exact {

/// A byte of a register or of memory. Below 256 it is that constant; see
/// Register.h for the rest.
using ByteRef = uint32_t;
constexpr ByteRef UndefinedRef = 256;

/// In the project's own source. It has no file if the code is a system
/// header's.
struct CodePlace {
  const std::string *File = nullptr;
  unsigned Line = 0, Column = 0;
  explicit operator bool() const { return File; }
};

/// Where a value is: in the frame, or among the routine's constants.
struct ValueSlot {
  uint32_t At = 0;
  uint16_t Size = 0;
  /// In each lane. A lane takes whole bytes.
  uint16_t Bits = 8;
  bool IsConstant = false;
};

class BuiltinCall;
struct Global;

/// The meaning of an instruction, an intrinsic or a library function.
struct Builtin {
  void (*Run)(BuiltinCall &) = nullptr;
  /// What tells apart those that share the function.
  int Variant = 0;
};

/// What is known of the memory that a local or a parameter points to.
struct ObjectFacts {
  /// It tells a local from others, in any version of its function.
  uint64_t Key = 0;
  /// The bytes that are sure to be there.
  uint64_t Size = 0;
  unsigned Alignment = 1;
  bool IsPointer = false;
  /// No other pointer leads to it, and no other function can see it.
  bool IsPrivate = false;
};

struct CodeStep {
  Builtin Does;
  ValueSlot Result;
  llvm::SmallVector<ValueSlot, 3> Operands;
  /// Of an address: its offset, then the scale of each index. Of an access or a
  /// local: its alignment. Of a call: the size of each operand that is copied.
  llvm::SmallVector<int64_t, 2> Numbers;
  /// The function that is called, or the global whose address is taken.
  const Global *Target = nullptr;
  /// LLVM's name for it, or what is not supported.
  llvm::StringRef Name;
  CodePlace Place;
  /// The same, or else the call that was inlined to give it.
  CodePlace Outermost;
  enum Effect : uint8_t {
    Usual,
    Pure, ///< Its result follows from its operands, and it does nothing else.
    Ordered, ///< Such as a volatile access or a fence.
  };
  Effect Has = Usual;
  /// Of a local, in a function that has been isolated.
  ObjectFacts Object;
};

struct CodeEdge {
  uint32_t To = 0;
  /// One for each phi of that block.
  llvm::SmallVector<ValueSlot, 2> Values;
  /// Of the edges that are waiting, the lowest goes first. So a block runs once
  /// for all the ways into it, and a loop ends before what follows it starts.
  uint64_t Turn = 0;

  bool leadsBack() const { return static_cast<uint32_t>(Turn); }
};

struct CodeBlock {
  enum Ending : uint8_t {
    Continues, ///< By its edges; with two, by the first if the test holds.
    Returns,
    FailsAssertion, ///< Sooner or later. Such a block has no steps.
    Aborts,
  };
  Ending Ends = Continues;
  /// They lie side by side in the frame.
  llvm::SmallVector<ValueSlot, 2> Phis;
  std::vector<CodeStep> Steps;
  /// The test, or what is returned.
  ValueSlot Last;
  llvm::SmallVector<CodeEdge, 2> Edges;
  CodePlace Place;
  bool HasVectors = false, IsLoopHeader = false;
};

struct Routine {
  std::vector<CodeBlock> Blocks;
  std::vector<ValueSlot> Parameters;
  /// For each parameter, in a function that has been isolated.
  std::vector<ObjectFacts> Pointees;
  ValueSlot Result;
  std::vector<ByteRef> Constants;
  uint32_t FrameSize = 0;
  /// A goto is computed, or enters a loop in the middle. So branches cannot be
  /// merged.
  bool IsIrreducible = false;
  bool HasFloats = false;
  /// What it compares or divides scalars by.
  std::set<int64_t> Limits;
};

struct StoredPointer {
  uint64_t Offset = 0;
  const Global *To = nullptr;
  int64_t Addend = 0;
};

/// One of the terms that && joins in an assumption.
struct Assumption {
  std::string Text;
  /// It takes the function's parameters, then MostStars indices for the [*].
  const Global *Test = nullptr;
  /// The most [*] that one element has.
  unsigned Stars = 0;
  /// Why it has no test.
  std::string Error;
  /// None for one from the command line.
  CodePlace Place;
};
constexpr unsigned MostStars = 2;

struct CodeUnit;

/// A function or a variable, or the declaration of one.
struct Global {
  std::string Name;
  const CodeUnit *Unit = nullptr;
  bool IsDefined = false, IsFunction = false;
  /// No other file of the project can define it.
  bool IsLocal = false;
  /// Other files may hold a copy, as of an inline function.
  bool IsShared = false;
  /// The globals that it names.
  std::vector<const Global *> Uses;
  /// Of its own code or contents, whatever lines they stand on.
  uint64_t Digest = 0;

  // Of a variable.
  uint64_t Size = 0;
  unsigned Alignment = 1;
  /// Zeros may be left off its end.
  std::vector<uint8_t> Contents;
  std::vector<StoredPointer> Pointers;
  bool IsConstant = false;
  /// It is declared in a function.
  bool IsInFunction = false;
  /// This file's functions that may change it; null for one that is unknown.
  std::vector<const Global *> Writers;
  /// The functions whose addresses this file's code stores in it.
  std::vector<StoredPointer> Assigned;
  const CType *Type = nullptr;

  // Of a function.
  Routine Code;
  /// Only for one of the project's own.
  std::optional<Prototype> Takes;
  /// As the source has it: "ns::scale<4>".
  std::string SourceName;
  CodePlace Place;
  std::vector<Assumption> Assumes;
  /// What "simd-tidy: equals" comments name.
  std::vector<std::string> Equals;

  bool hasVectors() const {
    return std::ranges::any_of(Code.Blocks, &CodeBlock::HasVectors);
  }
};

struct CodeUnit {
  std::string File;
  bool IsArm = false, IsCxx = false;
  unsigned AddressBits = 64;
  /// Those of the project that it read.
  std::set<std::string> OwnFiles;
  std::deque<Global> Globals;
  std::deque<CType> Types;
  /// What places and steps point to.
  std::set<std::string> Strings;
};

} // namespace simdtidy::exact

#endif
