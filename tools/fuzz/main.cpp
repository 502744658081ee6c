// libFuzzer's way in. EMBER_FUZZ_TARGET names the target, and EMBER_FUZZ_FOLDER is where its seeds and
// scratch files go.

#include "engine/random.hpp"
#include "target.hpp"

#include <spdlog/spdlog.h>

#include <cstdlib>

// NOLINTBEGIN(readability-identifier-naming): libFuzzer chooses these names.
extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t most);

namespace {

using namespace ember;

std::string required_variable(const char* name)
{
    const char* value = std::getenv(name);
    if (value == nullptr) throw std::runtime_error(std::string(name) + " is not set; use tools/fuzz/run");
    return value;
}

const fuzz::Target& chosen_target()
{
    static const fuzz::Ground ground(Path(required_variable("EMBER_FUZZ_FOLDER")) / "scratch");
    static const fuzz::Target target = fuzz::targets().at(required_variable("EMBER_FUZZ_TARGET"))(ground);
    return target;
}

/// The runs of these letters in a text that stand by themselves, and not within a word.
std::vector<std::string_view> runs_of(std::string_view letters, std::string_view text)
{
    std::vector<std::string_view> runs;
    for (std::size_t at = text.find_first_of(letters); at != std::string_view::npos;) {
        const std::size_t end = std::min(text.find_first_not_of(letters, at), text.size());
        if (at == 0 || std::isalpha(static_cast<unsigned char>(text[at - 1])) == 0)
            runs.push_back(text.substr(at, end - at));
        at = text.find_first_of(letters, end);
    }
    return runs;
}

/// Swaps a number for one at the edge of a range, or a word or a line for one from a seed. Unlike a changed
/// byte, that usually gets past the parser.
std::string with_a_token_swapped(std::string_view text, Dice& dice)
{
    const auto any_of = [&](const std::vector<std::string_view>& items) {
        return items.empty() ? text.substr(0, 0) : items[dice.below(static_cast<int>(items.size()))];
    };
    const auto replaced = [&](std::string_view part, std::string_view with) {
        return std::string(text).replace(part.data() - text.data(), part.size(), with);
    };
    const std::vector<std::string>& seeds = chosen_target().seeds;
    const std::string_view donor = seeds[dice.below(static_cast<int>(seeds.size()))];
    constexpr std::string_view word = "abcdefghijklmnopqrstuvwxyz_";
    switch (dice.below(4)) {
    case 0: return replaced(any_of(runs_of(word, text)), any_of(runs_of(word, donor)));
    case 1: {
        const std::string_view rest =
            donor.substr(donor.find('\n', dice.below(static_cast<int>(donor.size()))) + 1);
        const std::string_view lines = rest.substr(0, rest.find(dice.below(2) == 0 ? "\n" : "\n\n"));
        return replaced(any_of(runs_of("\n", text)), "\n" + std::string(lines) + "\n");
    }
    default:
        return replaced(
            any_of(runs_of("-0123456789.", text)),
            any_of({"0", "1", "2", "-1", "0.001", "1e-30", "60", "255", "500", "2000", "16384", "65535",
                    "-16777216", "1000000000", "2147483647", "-2147483648", "4294967295", "1e30"}));
    }
}

} // namespace

extern "C" int LLVMFuzzerInitialize(int*, char***)
{
    spdlog::set_level(spdlog::level::off);
    const Path corpus = Path(required_variable("EMBER_FUZZ_FOLDER")) / "corpus";
    std::filesystem::create_directories(corpus);
    for (int number = 0; const std::string& seed : chosen_target().seeds)
        write_file(corpus / ("seed-" + std::to_string(++number)), seed);
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    chosen_target().accepts({reinterpret_cast<const char*>(data), size});
    return 0;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t most,
                                               unsigned seed)
{
    Dice dice(seed, 0, 0);
    if (dice.below(3) == 0) return LLVMFuzzerMutate(data, size, most);
    const std::string mutant = with_a_token_swapped({reinterpret_cast<const char*>(data), size}, dice);
    return mutant.copy(reinterpret_cast<char*>(data), most);
}
// NOLINTEND(readability-identifier-naming)
