#include "store/vault.hpp"

#include "content/problem.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <unistd.h>
#define XXH_INLINE_ALL
#include <xxhash.h>

namespace ember {
namespace {

constexpr std::string_view previous_ending = ".previous";

Path with_ending(Path file, std::string_view ending)
{
    return file += ending;
}

class Descriptor {
public:
    Descriptor(const Path& path, int flags) : number(::open(path.c_str(), flags | O_CLOEXEC, 0644)) {}
    ~Descriptor()
    {
        if (number >= 0) ::close(number);
    }
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;

    const int number;
};

/// On the folder itself, which needs no room on the disk. The system lets go of it if the game is killed.
struct FolderLock : Descriptor {
    explicit FolderLock(const Path& folder) : Descriptor(folder, O_RDONLY)
    {
        while (::flock(number, LOCK_EX) != 0 && errno == EINTR) {
        }
    }
};

void write_and_sync(const Path& file, std::string_view bytes)
{
    const auto require = [](bool worked) {
        if (!worked) throw std::system_error(errno, std::generic_category());
    };
    const Descriptor opened(file, O_WRONLY | O_CREAT | O_TRUNC);
    require(opened.number >= 0);
    while (!bytes.empty()) {
        const ssize_t written = ::write(opened.number, bytes.data(), bytes.size());
        require(written >= 0 || errno == EINTR);
        bytes.remove_prefix(written > 0 ? static_cast<std::size_t>(written) : 0);
    }
    require(::fsync(opened.number) == 0);
}

/// Between the two renames only the previous copy is there, which is then the one that is read.
void replace_file(const Path& file, std::string_view bytes)
{
    const Path fresh = with_ending(file, ".new");
    write_and_sync(fresh, bytes);
    if (std::filesystem::exists(file)) std::filesystem::rename(file, with_ending(file, previous_ending));
    std::filesystem::rename(fresh, file);
    ::fsync(Descriptor(file.parent_path(), O_RDONLY).number);
}

/// Of the values and not their layout, so that an editor's line endings or indents do no harm.
std::string seal_of(Document document)
{
    document.tree.erase("checksum");
    const std::string bytes = to_bytes(document);
    return fmt::format("{:016x}", XXH3_64bits(bytes.data(), bytes.size()));
}

/// With no blob, it is plain JSON.
std::string sealed_bytes(Document document)
{
    document.tree["format"] = save_format;
    document.tree["checksum"] = seal_of(document);
    if (!document.blob.empty()) return to_bytes(document);
    return document.tree.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

/// Null for a file from a newer release.
std::optional<Document> unsealed(std::string bytes)
{
    if (bytes.find('\0') == std::string::npos) bytes += '\0';
    Document document = document_from(bytes);
    if (whole_in(document.tree.at("format"), 1, INT32_MAX) > save_format) return std::nullopt;
    if (document.tree.contains("checksum") && document.tree["checksum"] != seal_of(document))
        throw Malformed("its checksum does not match; delete that line to edit the file by hand");
    return document;
}

/// Without the library's own numbering of its errors, or the bytes that it choked on.
std::string cause_of(const std::exception& error)
{
    std::string_view cause = error.what();
    if (cause.starts_with("[json")) cause.remove_prefix(cause.find(' ') + 1);
    return std::string(cause.substr(0, cause.find(": syntax error")));
}

Path unused_name_beside(const Path& file)
{
    for (int number = 1;; ++number) {
        Path name = with_ending(file, fmt::format(".damaged-{}", number));
        if (std::error_code absent; !std::filesystem::exists(name, absent)) return name;
    }
}

} // namespace

Vault::Found Vault::open(const Path& file, const Check& check) const
{
    std::error_code failure;
    if (!std::filesystem::exists(file, failure)) return {};
    const std::string name = file.lexically_relative(folder).string();
    std::string bytes;
    try {
        bytes = read_file(file);
    } catch (const BadInput& error) {
        return {{}, true, fmt::format("{} {}. It is left alone.", name, error.problem.message)};
    }
    try {
        std::optional<Document> document = unsealed(std::move(bytes));
        if (!document)
            return {{}, true, name + " is from a newer release, so it is left alone and not saved to."};
        check(*document);
        return {std::move(document), false, {}};
    } catch (const std::exception& error) {
        const Path aside = unused_name_beside(file);
        std::filesystem::rename(file, aside, failure);
        const std::string kept = failure ? "" : " It is kept as " + aside.filename().string() + ".";
        return {{}, bool{failure}, fmt::format("{} is damaged ({}).{}", name, cause_of(error), kept)};
    }
}

Vault::Found Vault::find(const Path& name, const Check& check)
{
    Found latest = open(folder / name, check);
    if (latest.document) return latest;
    Found previous = open(with_ending(folder / name, previous_ending), check);
    if (!latest.trouble.empty())
        report(latest.trouble + (previous.document ? " The copy before it is used." : ""));
    if (!previous.trouble.empty()) report(previous.trouble);
    previous.must_stay = previous.must_stay || latest.must_stay;
    return previous;
}

std::optional<Document> Vault::read(const Path& name, const Check& check)
{
    const FolderLock lock(folder);
    return find(name, check).document;
}

bool Vault::change(const Path& name, const Check& check, const std::function<void(Document&)>& edit)
{
    const auto give_up = [&](const std::string& cause) {
        report(fmt::format("Nothing can be saved in {}: {}. You can play on.", folder.string(), cause));
        return false;
    };
    try {
        std::filesystem::create_directories((folder / name).parent_path());
        const FolderLock lock(folder);
        Found found = find(name, check);
        if (found.must_stay) return false;
        Document document = std::move(found.document).value_or(Document{});
        edit(document);
        replace_file(folder / name, sealed_bytes(std::move(document)));
        return true;
    } catch (const std::system_error& error) {
        return give_up(error.code().message());
    } catch (const std::exception& error) {
        return give_up(error.what());
    }
}

void Vault::remove(const Path& name)
{
    const FolderLock lock(folder);
    std::error_code absent;
    // The previous copy goes before the file, or a crash here would bring it back.
    for (const std::string_view ending : {std::string_view(".new"), previous_ending, std::string_view()})
        std::filesystem::remove(with_ending(folder / name, ending), absent);
}

void Vault::succeed(const Path& from, const Path& to)
{
    const FolderLock lock(folder);
    std::error_code absent;
    for (const std::string_view ending : {previous_ending, std::string_view()})
        std::filesystem::rename(with_ending(folder / from, ending), with_ending(folder / to, previous_ending),
                                absent);
}

std::set<Path> Vault::names_in(const Path& subfolder, std::string_view ending) const
{
    std::set<Path> names;
    std::error_code absent;
    for (const auto& entry : std::filesystem::directory_iterator(folder / subfolder, absent)) {
        const Path name =
            entry.path().extension() == previous_ending ? entry.path().stem() : entry.path().filename();
        if (name.extension() == ending) names.insert(subfolder / name);
    }
    return names;
}

void Vault::report(const std::string& trouble)
{
    if (told.insert(trouble).second) tell(trouble);
}

} // namespace ember
