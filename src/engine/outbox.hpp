#pragma once

#include "engine/record.hpp"

#include <array>
#include <cstring>

namespace ember {

/// Kinds whose components are laid over a spawned entity's own.
using Mixins = std::array<Name, 4>;

/// The fixed part of a request. `parts` components follow it, each as its id and then its words.
struct Request {
    enum class Verb : Word { spawn, despawn, add, remove };

    Verb verb = Verb::spawn;
    Entity target = Entity::none;
    Name kind = Name::none; ///< What to spawn, or the component to remove.
    Mixins mixins{};
    int parts = 0;
};

/// The events and requests of one task, until the end of its stage puts them in order.
class Outbox {
public:
    struct Message {
        std::uint64_t order = 0;           ///< The system's place in the scene, then the source's id.
        const RecordType* event = nullptr; ///< Null for a request.
        std::uint32_t begin = 0;
        std::uint32_t end = 0;
    };

    void open(Entity source, const RecordType* event)
    {
        const auto at = static_cast<std::uint32_t>(words.size());
        messages.push_back({std::uint64_t{system} << 32 | static_cast<std::uint32_t>(source), event, at, at});
    }

    template <class Value>
    void write(const Value& value)
    {
        if constexpr (!std::is_empty_v<Value>) {
            std::array<Word, sizeof(Value) / sizeof(Word)> raw;
            std::memcpy(raw.data(), &value, sizeof(Value));
            words.insert(words.end(), raw.begin(), raw.end());
            messages.back().end += static_cast<std::uint32_t>(raw.size());
        }
    }

    std::uint32_t system = 0;
    std::vector<Message> messages;
    std::vector<Word> words;
};

} // namespace ember
