#pragma once

// How values are stored: JSON for structure and names, beside a blob for columns of numbers. Everything is
// found by name, so a file opens after fields are added, removed or reordered.

#include "engine/describe.hpp"

#include <nlohmann/json.hpp>

namespace ember {

using Json = nlohmann::json;

struct Document {
    Json tree = Json::object();
    std::string blob;

    /// Appends bytes to the blob, and returns what `bytes` needs to find them.
    Json put_bytes(std::string_view bytes);
    std::string_view bytes(const Json& where) const;

    /// Appends records, a field at a time, which compresses best. Each part is whole records.
    Json put_records(const RecordType& type, std::span<const std::span<const std::byte>> parts);

    /// The records' words, end to end. A field that was not stored, or is outside its range, gets its
    /// default.
    std::vector<Word> records(const RecordType& type, const Json& where) const;

    template <class Record>
    Json put(std::span<const Record> records)
    {
        return put_records(record_type<Record>(), std::array{std::as_bytes(records)});
    }

    template <class Record>
    std::vector<Record> get(const Json& where) const
    {
        const std::vector<Word> words = records(record_type<Record>(), where);
        std::vector<Record> result(words.size() * sizeof(Word) / sizeof(Record));
        if (!words.empty())
            std::memcpy(static_cast<void*>(result.data()), words.data(), words.size() * sizeof(Word));
        return result;
    }

    template <class Record>
    Json put_one(const Record& record)
    {
        return put<Record>({&record, 1});
    }

    /// The record under `key`, or the defaults in a file from before there was one.
    template <class Record>
    Record get_one(const Json& parent, const char* key) const
    {
        const std::vector<Record> all =
            parent.contains(key) ? get<Record>(parent.at(key)) : std::vector<Record>{};
        return all.empty() ? Record{} : all.front();
    }
};

std::string to_bytes(const Document& document);

/// Throws `Malformed` or a JSON exception, as does every reader of a document.
Document document_from(std::string_view bytes);

struct Malformed : std::runtime_error {
    using runtime_error::runtime_error;
};

/// A whole number within a range.
std::int64_t whole_in(const Json& value, std::int64_t least, std::int64_t most);

} // namespace ember
