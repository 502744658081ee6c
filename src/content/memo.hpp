#pragma once

#include "content/files.hpp"
#include "content/problem.hpp"

#include <algorithm>
#include <map>
#include <memory>
#include <optional>

namespace ember {

/// Remembers what was made from some files for as long as their bytes stay the same, since reading a file
/// costs far less than parsing or decoding it. For one thread at a time.
template <class Value>
class Memo {
public:
    using Load = std::function<Value(const ReadFile&)>;

    /// What `load(read)` would give. Either way, `read` is asked for every file that it depends on.
    std::shared_ptr<const Value> get(const Path& key, const ReadFile& read, const Load& load)
    {
        if (const auto known = entries.find(key); known != entries.end() && is_current(known->second, read))
            return known->second.value;
        Entry fresh;
        fresh.value = std::make_shared<const Value>(load([&](const Path& file) {
            // One that cannot be read is remembered too: a reader may have gone on to try another.
            fresh.sources.emplace_back(file, std::nullopt);
            return *(fresh.sources.back().second = read(file));
        }));
        return (entries[key] = std::move(fresh)).value;
    }

private:
    struct Entry {
        std::vector<std::pair<Path, std::optional<std::string>>> sources;
        std::shared_ptr<const Value> value;
    };

    static bool is_current(const Entry& entry, const ReadFile& read)
    {
        return std::ranges::all_of(entry.sources, [&](const auto& source) {
            try {
                return read(source.first) == source.second;
            } catch (const BadInput&) {
                return !source.second;
            }
        });
    }

    std::map<Path, Entry> entries;
};

} // namespace ember
