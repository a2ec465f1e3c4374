#include "Source/Conditions.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/xxhash.h"
#include <bitset>

using namespace llvm;

namespace simdtidy::source {

/// The first one outside parentheses; the size if there is none.
static size_t findOutermost(ArrayRef<StringRef> Tokens, StringRef Wanted) {
  int Depth = 0;
  for (const auto [At, Lexeme] : enumerate(Tokens)) {
    Depth += (Lexeme == "(") - (Lexeme == ")");
    if (Depth == 0 && Lexeme == Wanted)
      return At;
  }
  return Tokens.size();
}

/// Whether no operator joins the tokens, as in "!defined(X)".
static bool isOperand(ArrayRef<StringRef> Tokens) {
  Tokens = Tokens.drop_while(
      [](StringRef Lexeme) { return Lexeme == "!" || Lexeme == "defined"; });
  return Tokens.size() == 1 ||
         (Tokens.size() > 2 && (Tokens[0] == "(" || Tokens[1] == "(") &&
          findOutermost(Tokens, ")") == Tokens.size() - 1);
}

void Formula::addTest(StringRef Text) {
  Terms.push_back({Subformula::Test, xxh3_64bits(Text)});
}

void Formula::add(ArrayRef<StringRef> Tokens) {
  constexpr size_t LongestRead = 200;
  if (Tokens.size() > LongestRead || findOutermost(Tokens, "?") < Tokens.size())
    return addTest(join(Tokens, " "));
  for (const Subformula::Kind Joint : {Subformula::Or, Subformula::And})
    if (const size_t At =
            findOutermost(Tokens, Joint == Subformula::Or ? "||" : "&&");
        At < Tokens.size()) {
      add(Tokens.take_front(At));
      add(Tokens.drop_front(At + 1));
      return Terms.push_back({Joint});
    }
  if (!isOperand(Tokens))
    return addTest(join(Tokens, " "));
  if (Tokens[0] == "(")
    return add(Tokens.drop_front().drop_back());
  if (Tokens[0] == "0" || Tokens[0] == "1") {
    Terms.push_back({Subformula::True});
    if (Tokens[0] == "0")
      Terms.push_back({Subformula::Not});
    return;
  }
  if (Tokens[0] == "defined")
    return addTest(("defined " + Tokens[Tokens.size() / 2]).str());
  if (Tokens[0] == "!") {
    add(Tokens.drop_front());
    return Terms.push_back({Subformula::Not});
  }
  addTest(join(Tokens, " "));
  addTest(("defined " + Tokens[0]).str());
  Terms.push_back({Subformula::And});
}

void Formula::require(ArrayRef<StringRef> Tokens) {
  add(Tokens);
  Terms.push_back({Subformula::And});
}

void Formula::requireNot(ArrayRef<StringRef> Tokens) {
  add(Tokens);
  Terms.insert(Terms.end(), {{Subformula::Not}, {Subformula::And}});
}

class Formula::TruthTable {
public:
  static constexpr unsigned MostTests = 10;
  /// A bit for each way in which the tests may come out.
  using Column = std::bitset<1U << MostTests>;

  bool sharesATestWith(const Formula &F) const {
    return any_of(F.Terms,
                  [&](Subformula T) { return Tests.contains(T.Which); });
  }

  /// Nothing if its tests do not fit.
  std::optional<Column> columnOf(const Formula &F) {
    const size_t Before = Tests.size();
    for (const Subformula T : F.Terms)
      if (T.Is == Subformula::Test)
        Tests.insert(T.Which);
    if (Tests.size() <= MostTests)
      return evaluate(F);
    while (Tests.size() > Before)
      Tests.pop_back();
    return std::nullopt;
  }

private:
  static const Column &columnOfTest(size_t Index) {
    static const auto Columns = [] {
      std::array<Column, MostTests> All;
      for (auto [Bit, Each] : enumerate(All))
        for (size_t Row = 0; Row < Each.size(); ++Row)
          Each[Row] = (Row >> Bit) & 1;
      return All;
    }();
    return Columns[Index];
  }

  Column evaluate(const Formula &F) const {
    SmallVector<Column, 4> Stack;
    for (const Subformula T : F.Terms) {
      if (T.Is == Subformula::True) {
        Stack.emplace_back().set();
      } else if (T.Is == Subformula::Test) {
        Stack.push_back(columnOfTest(find(Tests, T.Which) - Tests.begin()));
      } else if (T.Is == Subformula::Not) {
        Stack.back().flip();
      } else {
        const Column Right = Stack.pop_back_val();
        Stack.back() = T.Is == Subformula::And ? Stack.back() & Right
                                               : Stack.back() | Right;
      }
    }
    return Stack.back();
  }

  SmallSetVector<uint64_t, 16> Tests;
};

std::optional<bool>
Formula::valueGiven(ArrayRef<const Formula *> Premises) const {
  TruthTable Table;
  const std::optional<TruthTable::Column> Holds = Table.columnOf(*this);
  if (!Holds)
    return std::nullopt;
  TruthTable::Column Possible;
  Possible.set();
  for (const Formula *Each : Premises)
    if (Table.sharesATestWith(*Each))
      Possible &= Table.columnOf(*Each).value_or(Possible);
  // Premises contradict each other where another file's #define comes between.
  const bool MayHold = (Possible & *Holds).any(),
             MayFail = (Possible & ~*Holds).any();
  return MayHold == MayFail ? std::nullopt : std::optional(MayHold);
}

} // namespace simdtidy::source
