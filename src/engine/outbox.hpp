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

struct Sender {
    Entity id = Entity::none; ///< `none` for a system that is for no one entity.
    int row = 0;
};

/// The events and requests of one task, until the end of its stage puts them in order.
class Outbox {
public:
    struct Message {
        const RecordType* event = nullptr; ///< Null for a request.
        std::uint32_t system = 0;          ///< Its place in the scene.
        std::uint32_t block = 0;
        Sender sender;
        std::uint32_t begin = 0; ///< In `words`.
        std::uint32_t end = 0;
    };

    void open(Sender sender, const RecordType* event)
    {
        messages.push_back({event, system, block, sender, used, used});
    }

    template <class Value>
    void write(const Value& value)
    {
        if constexpr (!std::is_empty_v<Value>) {
            constexpr std::uint32_t count = sizeof(Value) / sizeof(Word);
            if (words.size() < used + count) words.resize(2 * (used + count) + 32);
            std::memcpy(&words[used], &value, sizeof(Value));
            used += count;
            messages.back().end = used;
        }
    }

    void clear()
    {
        messages.clear();
        used = 0;
    }

    // Where the next messages come from.
    std::uint32_t system = 0;
    std::uint32_t block = 0;

    std::vector<Message> messages;
    std::vector<Word> words;

private:
    std::uint32_t used = 0;
};

} // namespace ember
