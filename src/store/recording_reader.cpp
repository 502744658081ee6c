#include "store/recording_reader.hpp"

#include "content/problem.hpp"
#include "store/blocks.hpp"
#include "store/rules_codec.hpp"
#include "store/session_codec.hpp"

namespace ember {
namespace {

/// Runs `work`, and turns each way in which stored data can be wrong into one kind of error.
template <class Work>
auto reading(const std::string& name, Work work)
{
    try {
        return work();
    } catch (const BadInput& error) {
        throw BadInput({name, 0, error.problem.text()});
    } catch (const Malformed& error) {
        throw BadInput({name, 0, std::string("the recording is damaged: ") + error.what()});
    } catch (const Json::exception& error) {
        throw BadInput({name, 0, std::string("the recording is damaged: ") + error.what()});
    }
}

/// What the keyframes need when they are opened.
struct Opened {
    std::string name;
    std::string bytes;
    RulesByNumber rules;
};

class BlockReader {
public:
    BlockReader(std::shared_ptr<Opened> file, const ReadingOptions& how)
        : opened(std::move(file)), options(&how)
    {
    }

    Recording read()
    {
        const BlockFile file = split_blocks(opened->bytes);
        recording.rules_version = file.rules_version;
        recording.complete = !file.blocks.empty() && file.blocks.back().type == BlockType::end;
        if (recording.has_other_rules() && options->current_scene) scene = options->current_scene();
        for (const StoredBlock& block : file.blocks) take(block);
        if (recording.keyframes.empty()) throw BadInput("the recording was cut short before its first tick");
        return std::move(recording);
    }

private:
    /// Keyframes apart, which are opened one at a time and let go.
    Document open_block(const StoredBlock& block)
    {
        constexpr std::size_t most_unpacked = std::size_t{2} << 30;
        const std::string bytes = unpack(block.packed);
        unpacked += bytes.size();
        if (unpacked > most_unpacked)
            throw BadInput("the recording is larger than the limit of 2 GiB, decompressed");
        return document_from(bytes);
    }

    void take(const StoredBlock& block)
    {
        if (block.type == BlockType::level) return take_levels(open_block(block));
        if (block.type == BlockType::rules) return take_rules(open_block(block));
        const bool is_first = recording.keyframes.empty();
        const bool fits = is_first ? block.type == BlockType::keyframe && !opened->rules.empty()
                                   : block.type == BlockType::cut || block.tick == recording.last_tick();
        if (!fits || block.tick < 0 || block.tick > longest_run)
            throw Malformed("the block at byte " + std::to_string(block.offset) + " is out of order");
        switch (block.type) {
        case BlockType::keyframe: return take_keyframe(block);
        case BlockType::ticks: return take_ticks(open_block(block));
        case BlockType::amendment: return take_amendment(block.tick, open_block(block));
        case BlockType::cut: return recording.cut_after(block.tick);
        default: return;
        }
    }

    void take_levels(const Document& document)
    {
        for (const Json& level : document.tree)
            levels.push_back(std::make_shared<Level>(load_level(document, level, *options->registry)));
    }

    void take_rules(const Document& document)
    {
        Rules rules = load_rules(document, document.tree, options->registry, scene);
        for (const Json& number : document.tree.at("levels")) {
            const std::shared_ptr<Level>& level = levels[whole_in(number, 0, std::ssize(levels) - 1)];
            if (options->look_of && level->files && !level->map)
                level->map = options->look_of(*level, rules.kinds);
            rules.levels.push_back(level);
        }
        if (rules.levels.empty()) throw Malformed("it has no level");
        opened->rules.push_back(std::make_shared<const Rules>(std::move(rules)));
    }

    void take_keyframe(const StoredBlock& block)
    {
        const auto open = [file = opened, block, same_rules = !recording.has_other_rules()] {
            return reading(file->name, [&] {
                const Document document = document_from(unpack(block.packed));
                Session session = load_session(document, document.tree, file->rules, same_rules);
                if (session.tick != block.tick) throw Malformed("a keyframe is for another tick");
                return session;
            });
        };
        recording.keyframes.push_back({block.tick, open});
    }

    void take_ticks(const Document& document)
    {
        const std::string_view checks = document.bytes(document.tree.at("checks"));
        const std::size_t count = checks.size() / sizeof(std::uint32_t);
        if (recording.entries.size() + count > longest_run)
            throw BadInput("the recording is longer than the limit of 24 hours");
        const auto controls = document.get<Controls>(document.tree.at("controls"));
        if (controls.size() != count * most_players)
            throw Malformed("its controls and hashes differ in number");
        for (std::size_t index = 0; index < count; ++index) {
            Recording::Entry& entry = recording.entries.emplace_back();
            std::copy_n(&controls[index * most_players], most_players, entry.controls.begin());
            entry.check = read_record<std::uint32_t>(&checks[index * sizeof(std::uint32_t)]);
        }
    }

    void take_amendment(Ticks tick, const Document& document)
    {
        if (auto amendment = load_amendment(document, document.tree, opened->rules))
            recording.amendments.emplace(tick, std::move(*amendment));
    }

    std::shared_ptr<Opened> opened;
    const ReadingOptions* options;
    std::vector<std::string> scene;
    std::vector<std::shared_ptr<Level>> levels;
    Recording recording;
    std::size_t unpacked = 0;
};

} // namespace

Recording read_recording(std::string bytes, const std::string& name, const ReadingOptions& options)
{
    return reading(name, [&] {
        return BlockReader(std::make_shared<Opened>(Opened{name, std::move(bytes), {}}), options).read();
    });
}

} // namespace ember
