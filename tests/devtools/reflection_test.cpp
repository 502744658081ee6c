#include "content/dump.hpp"
#include "devtools/bench.hpp"
#include "devtools/panels/desk.hpp"
#include "devtools/panels/theme.hpp"
#include "game/verify.hpp"

namespace ember::test {
namespace {

enum class Mood : std::int32_t { calm, cross };

/// Known nowhere but here.
struct Whiskers {
    float length = 2.5F;
    Mood mood = Mood::calm;

    static constexpr auto describe()
    {
        return component("whiskers", "Twitches.",
                         tuning<&Whiskers::length>("length", amount("cm", 0, 9), "From nose to tip."),
                         state<&Whiskers::mood>("mood", one_of("calm cross"), "How they stand."));
    }
};

Library library_with_whiskers()
{
    Registry registry = game_registry();
    registry.add(record_type<Whiskers>());
    return {library().assets, std::make_shared<const Registry>(std::move(registry))};
}

/// Every word that the inspector draws, from ImGui's own log, with no window.
std::string inspector_text(TestBench& bench, Entity entity)
{
    const std::unique_ptr<ImGuiContext, void (*)(ImGuiContext*)> context(ImGui::CreateContext(),
                                                                         ImGui::DestroyContext);
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.DisplaySize = {400, 4000};
    install_font({});
    DeskState state;
    state.entity = entity;
    const std::shared_ptr<const Report> report = bench.shop.report();
    Desk desk{bench.app, bench.session(), *report, bench.shop, state, {}};
    ImGui::NewFrame();
    begin_panel("side", {0, 0}, io.DisplaySize);
    ImGui::LogToClipboard();
    show_inspector(desk);
    ImGui::End();
    ImGui::EndFrame();
    return ImGui::GetClipboardText();
}

TEST(Reflection, AComponentThatOnlyATestKnowsShowsInTheInspectorDumpDiffAndConsole)
{
    const Library with_whiskers = library_with_whiskers();
    TestBench one(range_with_a_bunny(), scripted_pilot({}), {}, with_whiskers);
    TestBench other(range_with_a_bunny(), scripted_pilot({}), {}, with_whiskers);
    EXPECT_THAT(inspector_text(one, Entity{2}),
                testing::AllOf(HasSubstr("health"), testing::Not(HasSubstr("whiskers"))));
    one.tell({"add bunny whiskers", "step 3", "set #2.whiskers.mood cross", "step 3"});
    other.tell({"add bunny whiskers", "step 6"});

    EXPECT_EQ(one.ask("get #2.whiskers.length"), 2.5);
    EXPECT_THAT(one.error_of("set #2.whiskers.length 10"), HasSubstr("from 0 to 9 cm"));
    EXPECT_THAT(inspector_text(one, Entity{2}),
                testing::AllOf(HasSubstr("whiskers"), HasSubstr("2.50 cm"), HasSubstr("cross")));
    EXPECT_THAT(dump_text(one.session()), HasSubstr(R"("whiskers": {"length": 2.5, "mood": "cross"})"));
    EXPECT_THAT(
        first_difference(one.shop.bench.history().recording(), other.shop.bench.history().recording()),
        HasSubstr("whiskers.mood"));
}

} // namespace
} // namespace ember::test
