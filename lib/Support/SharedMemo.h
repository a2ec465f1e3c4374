// What is worked out once, and then serves all threads.
#ifndef SIMD_TIDY_SUPPORT_SHAREDMEMO_H
#define SIMD_TIDY_SUPPORT_SHAREDMEMO_H

#include "llvm/ADT/STLFunctionalExtras.h"
#include <map>
#include <mutex>

namespace simdtidy {

/// Make it with new and never delete it, as clangd's threads may outlive main.
template <typename Key, typename Value> class SharedMemo {
public:
  /// The result stays where it is. Other callers wait while it is made.
  const Value &get(const Key &For, llvm::function_ref<Value()> Make) {
    const std::scoped_lock Held(Lock);
    const auto Found = Known.find(For);
    return Found != Known.end() ? Found->second
                                : Known.emplace(For, Make()).first->second;
  }

private:
  std::mutex Lock;
  std::map<Key, Value> Known;
};

} // namespace simdtidy

#endif
