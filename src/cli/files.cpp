#include "cli/files.h"

#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <filesystem>
#include <list>
#include <memory>

#include "cli/error.h"

namespace hatchery::cli {
namespace {

namespace fs = std::filesystem;

constexpr const char* kDraftPrefix = ".hatch-";  // and then the writer's process number

std::string cannot(const char* verb, const std::string& path, int cause = errno) {
  return std::string("cannot ") + verb + " " + path + ": " + std::strerror(cause);
}

// Such as /dev/stdout or a pipe, which must be written to and never replaced.
bool isStream(const fs::path& path) {
  std::error_code unreadable;
  return fs::is_other(path, unreadable);
}

// The file that a write to `path` reaches, through any symbolic links.
fs::path destination(const std::string& path) {
  std::error_code error;
  fs::path found = fs::weakly_canonical(fs::current_path() / path, error);
  if (error) throw BadInput(cannot("write", path, error.value()));
  return found;
}

// Sets errno if it fails.
bool write(const fs::path& path, const char* mode, std::span<const uint8_t> bytes) {
  std::FILE* file = std::fopen(path.c_str(), mode);
  if (file == nullptr) return false;
  const bool isComplete = std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size();
  return std::fclose(file) == 0 && isComplete;
}

// A file beside its destination, which is removed unless it has been moved there.
class Draft {
 public:
  Draft(const OutputFile& output, size_t number)
      : output_(output),
        file_(destination(output.path)),
        draft_(file_.parent_path() /
               (kDraftPrefix + std::to_string(getpid()) + "-" + std::to_string(number))) {}
  Draft(const Draft&) = delete;
  ~Draft() { std::remove(draft_.c_str()); }

  void fill() const { require(write(draft_, "wbx", output_.bytes)); }
  void publish() const { require(std::rename(draft_.c_str(), file_.c_str()) == 0); }

 private:
  void require(bool hasWorked) const {
    if (!hasWorked) throw std::runtime_error(cannot("write", output_.path));
  }

  const OutputFile& output_;
  fs::path file_;
  fs::path draft_;
};

}  // namespace

SignalsDeferred::SignalsDeferred() {
  sigset_t all;
  sigfillset(&all);
  pthread_sigmask(SIG_BLOCK, &all, &before_);
}

SignalsDeferred::~SignalsDeferred() { pthread_sigmask(SIG_SETMASK, &before_, nullptr); }

std::vector<uint8_t> readStart(const std::string& path, size_t most) {
  constexpr size_t kFirstBlockBytes = 1 << 14;
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(path.c_str(), "rb"),
                                                             std::fclose);
  if (!file) throw BadInput(cannot("read", path));
  std::vector<uint8_t> bytes;
  while (bytes.size() < most && std::feof(file.get()) == 0) {
    const size_t had = bytes.size();
    bytes.resize(std::min(2 * had + kFirstBlockBytes, most));
    bytes.resize(had + std::fread(&bytes[had], 1, bytes.size() - had, file.get()));
    if (std::ferror(file.get()) != 0) throw BadInput(cannot("read", path));
  }
  return bytes;
}

void checkWritable(const std::string& path) {
  if (isStream(path)) return;
  const fs::path file = destination(path);
  if (fs::is_directory(file)) throw BadInput(cannot("write", path, EISDIR));
  const bool isProtected = fs::exists(file) && access(file.c_str(), W_OK) != 0;
  if (isProtected || access((file.parent_path() / ".").c_str(), W_OK) != 0) {
    throw BadInput(cannot("write", path));
  }
}

void writeWhole(const std::string& path, std::span<const uint8_t> bytes) {
  if (isStream(path)) {
    if (!write(path, "wb", bytes)) throw std::runtime_error(cannot("write", path));
    return;
  }
  const OutputFile file{path, bytes};
  writeTogether({&file, 1});
}

void writeTogether(std::span<const OutputFile> files) {
  for (const OutputFile& file : files) {
    if (isStream(file.path)) throw BadInput(file.path + " is not a plain file");
  }
  const SignalsDeferred deferred;
  std::list<Draft> drafts;
  for (const OutputFile& file : files) drafts.emplace_back(file, drafts.size()).fill();
  for (const Draft& draft : drafts) draft.publish();
}

void makeFolder(const std::string& path) {
  std::error_code error;
  fs::create_directories(path, error);
  if (error) throw BadInput("cannot make the folder " + path + ": " + error.message());
}

void removeAbandonedDrafts(const std::string& folder) {
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    const std::string name = entry.path().filename();
    if (!name.starts_with(kDraftPrefix)) continue;
    const int writer = std::atoi(&name[std::strlen(kDraftPrefix)]);
    if (writer > 0 && getpgid(writer) < 0 && errno == ESRCH) fs::remove(entry);
  }
}

void printLine(const std::string& text) {
  if (std::puts(text.c_str()) == EOF || std::fflush(stdout) != 0) {
    throw std::runtime_error(cannot("write", "standard output"));
  }
}

}  // namespace hatchery::cli
