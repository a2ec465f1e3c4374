#include "clangd/Relay.h"
#include "llvm/Support/Errno.h"
#include "llvm/Support/FormatVariadic.h"
#include <fcntl.h>
#include <thread>
#include <unistd.h>

using namespace llvm;

namespace simdtidy {
namespace {

/// clangd refuses a longer message itself.
constexpr size_t LongestMessage = 1 << 30;

std::optional<std::string> readLine(std::FILE *From) {
  std::string Line;
  while (!StringRef(Line).ends_with("\n")) {
    const int C = std::getc(From);
    if (C == EOF)
      return Line.empty() ? std::nullopt : std::optional(Line);
    Line += static_cast<char>(C);
  }
  return Line;
}

void send(StringRef Text, std::FILE *To) {
  std::fwrite(Text.data(), 1, Text.size(), To);
  std::fflush(To);
}

std::string headerFor(StringRef Body) {
  return Body.empty()
             ? ""
             : "Content-Length: " + std::to_string(Body.size()) + "\r\n\r\n";
}

/// Each message is written by one call, which locks the stream.
std::FILE *EditorsStream = nullptr;

/// Copies until the input ends.
void pump(std::FILE *From, std::FILE *To,
          function_ref<bool(std::string &)> Change) {
  std::string Headers;
  size_t Length = 0;
  while (const std::optional<std::string> Line = readLine(From)) {
    Headers += *Line;
    if (StringRef Value = *Line;
        Value.consume_front("Content-Length:") &&
        (Value.trim().getAsInteger(10, Length) || Length > LongestMessage))
      Length = 0;
    if (Length > 0 && !StringRef(*Line).trim().empty())
      continue;
    std::string Body(Length, '\0');
    Body.resize(std::fread(Body.data(), 1, std::exchange(Length, 0), From));
    if (Change(Body))
      Headers = headerFor(Body);
    send(std::exchange(Headers, {}) + Body, To);
  }
  send(Headers, To);
}

/// Swaps a pipe in for the descriptor, and gives the streams to copy between.
Expected<std::pair<std::FILE *, std::FILE *>> intercept(int Descriptor) {
  const bool IsInput = Descriptor == STDIN_FILENO;
  // The compilers that clangd starts must not hold these open.
  const int Outside = fcntl(Descriptor, F_DUPFD_CLOEXEC, 0);
  int Ends[2];
  if (Outside < 0 || pipe2(Ends, O_CLOEXEC) != 0 ||
      dup2(Ends[!IsInput], Descriptor) < 0)
    return errorCodeToError(errnoAsErrorCode());
  close(Ends[!IsInput]);
  return std::pair(fdopen(IsInput ? Outside : Ends[0], "r"),
                   fdopen(IsInput ? Ends[1] : Outside, "w"));
}

} // namespace

void sendToEditor(StringRef Message) {
  send(headerFor(Message) + Message.str(), EditorsStream);
}

Error startRelay(MessageHooks Hooks) {
  std::pair<std::FILE *, std::FILE *> In, Out;
  if (Error Bad = joinErrors(intercept(STDIN_FILENO).moveInto(In),
                             intercept(STDOUT_FILENO).moveInto(Out)))
    return Bad;
  std::thread([=] {
    pump(In.first, In.second, [&](StringRef Body) {
      Hooks.FromEditor(Body);
      return false;
    });
    std::fclose(In.second);
  }).detach();
  EditorsStream = Out.second;
  // clangd may call exit, and its last words must still arrive.
  static struct Drain {
    std::thread Writer;
    ~Drain() {
      close(STDOUT_FILENO);
      Writer.join();
    }
  } AtExit{std::thread([=] {
    pump(Out.first, Out.second, Hooks.ToEditor);
    Hooks.AtEnd();
    std::fclose(Out.second);
  })};
  return Error::success();
}

} // namespace simdtidy
