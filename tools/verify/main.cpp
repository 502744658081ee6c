// Plays the recording on standard input, checks every hash, and prints the last.

#include "game/verify.hpp"
#include "store/recording_reader.hpp"

#include <iostream>
#include <iterator>

int main()
try {
    using namespace ember;
    std::string bytes(std::istreambuf_iterator<char>(std::cin), {});
    const Recording recording = read_recording(std::move(bytes), "the recording",
                                               {std::make_shared<const Registry>(game_registry()), {}, {}});
    if (recording.has_other_rules()) throw std::runtime_error("the recording was made under other rules");
    const Verdict verdict = verify(recording);
    if (!verdict.problem.empty()) throw std::runtime_error(verdict.problem);
    std::cout << verdict.session.tick << " ticks, hash " << std::hex << hash_of(verdict.session) << '\n';
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
