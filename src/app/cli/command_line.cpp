#include "tankcity/app/cli/command_line.hpp"

#include "tankcity/app/cli/autoplay_report.hpp"
#include "tankcity/app/cli/online_commands.hpp"
#include "tankcity/app/cli/option_types.hpp"
#include "tankcity/i18n/locale_names.hpp"
#include "tankcity/match/replay.hpp"
#include "tankcity/store/file_naming.hpp"

#include <thread>

namespace tankcity::app {
namespace {

CLI::Option* addOptionalLevelPaths(CLI::App& app, std::vector<std::string>& paths) {
    const auto onValue = [&paths](const std::vector<std::string>& arguments) {
        std::ranges::transform(arguments, std::back_inserter(paths), unescapeArgument);
    };
    return app.add_option_function<std::vector<std::string>>("PATH", onValue,
                                                             "Levels, or folders or zips of them");
}

void addLevelPaths(CLI::App& app, std::vector<std::string>& paths) {
    addOptionalLevelPaths(app, paths)->required();
}

// Adds --expedition, which it returns, and --tier.
CLI::Option* addExpeditionOptions(CLI::App& app, bool& isExpedition, int& tier, const std::string& help) {
    CLI::Option* flag = app.add_flag("--expedition", isExpedition, help);
    addNumberOption(app, "--tier", tier,
                    formatText("The expedition's tier, 1 (the default) to {}", level::maxTier), 1,
                    level::maxTier)
        ->needs(flag);
    return flag;
}

void addGameOptions(CLI::App& app, auto& options) {
    addEnumOption<sim::RuleSet>(app, "--rules", options.ruleSet, "The rules, whatever the level asks for");
    addEnumOption<sim::Difficulty>(app, "--difficulty", options.difficulty, "How hard it is");
}

store::WindowSize parseWindowSize(std::string_view text) {
    const std::size_t separatorIndex = text.find_first_of("xX");
    if (separatorIndex == std::string_view::npos)
        throw CLI::ValidationError{"--window", "write WIDTHxHEIGHT, like 1152x648"};
    return {parseNumber("--window", text.substr(0, separatorIndex), store::windowWidthRange.min,
                        store::windowWidthRange.max),
            parseNumber("--window", text.substr(separatorIndex + 1), store::windowHeightRange.min,
                        store::windowHeightRange.max)};
}

Language parseLanguageOption(std::string_view text) {
    if (const std::optional<Language> language = i18n::parseLocaleName(text)) return *language;
    throw CLI::ValidationError{"--language", formatText("unknown language '{}' (use {})", sanitizeText(text),
                                                        joinText(enumNames<Language>, ", "))};
}

void addWindowOptions(CLI::App& app, PlayOptions& options) {
    addValueOption(
        app, "--window", [&options](const std::string& text) { options.window = parseWindowSize(text); },
        "The window's size")
        ->type_name("WxH");
    app.add_flag("--fullscreen", options.fullScreen, "Fill the screen");
    addValueOption(
        app, "--language",
        [&options](const std::string& text) { options.language = parseLanguageOption(text); },
        formatText("The window's language: {}", joinText(enumNames<Language>, ", ")))
        ->type_name("CODE");
}

// They follow PATH.
void addGameSelectionOptions(CLI::App& app, PlayOptions& options) {
    addNumberOption(app, "--stage", options.stage, "Start at this stage", 1);
    app.add_flag("--endless", options.endless, "Start an endless run, from the seed if there is one")
        ->excludes("PATH", "--stage");
    addNumberOption(app, "--seed", options.seed, "Make the enemies' chances repeatable", Seed{0});
    addGameOptions(app, options);
    addExpeditionOptions(app, options.expedition, options.tier,
                         "Start an expedition, from the seed if there is one")
        ->excludes("PATH", "--stage", "--endless", "--rules", "--difficulty");
}

void addPlayOptions(CLI::App& app, PlayOptions& options) {
    addPathOption(app, "PATH", options.path,
                  "A level, a folder or zip of them, or a replay, to play at once");
    addNumberOption(app, "--players", options.players, "Start with 1 to 4 players", 1, sim::maxPlayers);
    app.add_flag("--partner", options.partner, "The computer drives every tank but the first");
    app.add_flag("--offer-install", options.offerInstall,
                 "If PATH is a zip, first ask whether to install it");
    addGameSelectionOptions(app, options);
    addWindowOptions(app, options);
}

void addEditOptions(CLI::App& app, PlayOptions& options) {
    addPathOption(app, "FILE", options.path, "A level of any format, or a file to make");
    addWindowOptions(app, options);
}

// They follow the window's options.
void addMemberOptions(CLI::App& app, MemberOptions& options) {
    addValueOption(
        app, "--name", [&options](const std::string& text) { options.name = text; },
        "Your name, as the others see it");
    addPathOption(app, "--record", options.replayFile, "Write a replay of the first stage");
    app.add_flag("--headless", options.isHeadless,
                 "No window: the computer plays one stage or one expedition, and prints each result")
        ->excludes("--window", "--fullscreen", "--language");
    addEnumOption<bot::SkillLevel>(app, "--bot", options.skill, "Who plays (default best)")
        ->needs("--headless");
    app.add_flag("--json", options.isJson, "Print the result as JSON")->needs("--headless");
}

void addAddressOption(CLI::App& app, const std::string& option, std::optional<transport::HostAndPort>& target,
                      transport::Port defaultPort, const std::string& help) {
    const auto onValue = [&target, option, defaultPort](const std::string& text) {
        target = transport::parseHostAndPort(text, defaultPort);
        if (!target)
            throw CLI::ValidationError{
                option,
                formatText("'{}' is not HOST or HOST:PORT, with a name or an IPv4 address, and a port "
                           "from 1 to 65535",
                           text)};
    };
    addValueOption(app, option, onValue, help)->type_name("HOST:PORT");
}

void addHostOptions(CLI::App& app, HostOptions& options) {
    addPathOption(app, "PATH", options.game.path, "A level, or a folder or zip of them (default: Classic)");
    addNumberOption(app, "--port", options.port,
                    formatText("The UDP port, or 0 for any (default: the first free one from {})",
                               transport::defaultGamePort),
                    transport::Port{0});
    addNumberOption(app, "--players", options.startPlayerCount,
                    formatText("Start when this many people are in, the host too (default {} if headless)",
                               defaultHeadlessPlayerCount),
                    1, sim::maxPlayers);
    addAddressOption(app, "--relay", options.relay, transport::defaultRelayPort,
                     "Host for the internet, through this tankcity-relay");
    app.add_flag("--upnp", options.usesUpnp, "Host for the internet, and ask the router to forward the port");
    addAddressOption(app, "--public-address", options.publicAddress, 0,
                     "Host for the internet, at a port that you have forwarded");
    addGameSelectionOptions(app, options.game);
    addWindowOptions(app, options.game);
    addMemberOptions(app, options.member);
    app.callback([&options] {
        if (options.port == 0 && options.publicAddress && options.publicAddress->port == 0)
            throw CLI::ValidationError{"--public-address", "with --port 0, it needs a port of its own"};
    });
}

void addJoinOptions(CLI::App& app, JoinOptions& options) {
    const auto onCode = [&options](const std::vector<std::string>& words) {
        options.codeText = unescapeArgument(joinText(words, " "));
    };
    app.add_option_function<std::vector<std::string>>("CODE", onCode, "The host's invite code")->required();
    addAddressOption(app, "--address", options.address, 0, "Use this instead of the addresses in the code");
    app.add_flag("--spectate", options.isSpectator, "Watch, without a tank");
    addWindowOptions(app, options.window);
    addMemberOptions(app, options.member);
}

void addSimOptions(CLI::App& app, SimOptions& options) {
    addPathOption(app, "LEVEL", options.levelFile, "A level file")->required();
    addPathOption(app, "--inputs", options.scriptFile,
                  "A script with lines of TICKS and each player's keys, like '30 UF -'");
    addNumberOption(app, "--ticks", options.maxTicks,
                    formatText("Stop after this many ticks (default {})", options.maxTicks), 0);
    addNumberOption(app, "--players", options.playerCount, "1 (the default) to 4", 1, sim::maxPlayers);
    addNumberOption(app, "--seed", options.seed,
                    formatText("The generator's seed (default {})", options.seed), Seed{0});
    addGameOptions(app, options.gameOptions);
    app.add_flag("--trace", options.isTraceEnabled, "Print the state after every tick, not only the last");
    addPathOption(app, "--record", options.replayFile, "Write a replay of the run");
    app.callback([&options] {
        if (options.replayFile && options.maxTicks > match::maxReplayTicks)
            throw CLI::ValidationError{
                "--record",
                formatText("a replay holds at most {} ticks (lower --ticks)", match::maxReplayTicks)};
    });
}

void addAutoplayOptions(CLI::App& app, AutoplayOptions& options) {
    constexpr int maxJobCount = 256;
    match::AutoplayConfig& config = options.config;
    config.jobCount = std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
    addOptionalLevelPaths(app, options.paths);
    addNumberOption(app, "--seeds", config.seedCount,
                    formatText("Play each level with seeds 1 to N (default {})", config.seedCount), 1);
    addNumberOption(app, "--players", config.botMatch.playerCount, "1 (the default) to 4", 1,
                    sim::maxPlayers);
    addEnumOption<bot::SkillLevel>(app, "--bot", config.botMatch.skill, "Who plays (default best)");
    addGameOptions(app, config.botMatch.options);
    addNumberOption(app, "--jobs", config.jobCount, "Runs at once (default: one for each core)", 1,
                    maxJobCount);
    app.add_flag("--json", options.isJson, "Print JSON, not a table");
    addExpeditionOptions(app, options.isExpedition, options.tier,
                         "Play a whole expedition for each seed, with random picks and roads")
        ->excludes("PATH", "--rules", "--difficulty");
    addNumberOption(app, "--first-seed", options.firstSeed, "The seed of the first expedition (default 1)",
                    Seed{0})
        ->needs("--expedition");
    app.callback([&options] {
        if (options.paths.empty() && !options.isExpedition) throw CLI::RequiredError{"PATH or --expedition"};
    });
}

void addReplayOptions(CLI::App& app, std::filesystem::path& file) {
    addPathOption(app, "FILE", file, "A replay")->required();
    app.add_flag("--verify")
        ->description("Simulate it from its start, and compare with the states that it stores")
        ->required();
}

void addConvertOptions(CLI::App& app, std::filesystem::path& file) {
    addPathOption(app, "FILE", file, "A level of any format")->required();
}

void addPackOptions(CLI::App& app, PackOptions& options) {
    addPathOption(app, "DIR", options.directory, "A folder of levels")->required();
    addPathOption(app, "-o,--output", options.outputFile, "The zip file to write")->required();
    app.callback([&options] {
        if (!store::getLowerCaseName(options.outputFile).ends_with(".zip"))
            throw CLI::ValidationError{"--output", "the name must end in .zip"};
    });
}

void addShareOptions(CLI::App& app, ShareOptions& options) {
    addConvertOptions(app, options.levelFile);
    app.add_flag("--no-author-time", options.omitsAuthorTime,
                 "Leave out the author's time, for a shorter code");
}

void addGenerateOptions(CLI::App& app, GenerateOptions& options) {
    addNumberOption(app, "--seed", options.seed, "The seed of an endless run or an expedition", Seed{0})
        ->required();
    addNumberOption(app, "--stage", options.stageNumber, "Which of its stages (default 1)", 1, 1'000'000);
    addExpeditionOptions(app, options.isExpedition, options.tier, "Print a stage of an expedition");
    addEnumOption<level::Road>(app, "--road", options.road, "The road to that stage (default safe)")
        ->needs("--expedition");
    app.callback([&options] {
        if (options.isExpedition && options.stageNumber > level::expeditionStageCount)
            throw CLI::ValidationError{"--stage",
                                       formatText("an expedition has no stage {} (the last is {})",
                                                  options.stageNumber, level::expeditionStageCount)};
    });
}

void addPreviewOptions(CLI::App& app, PreviewOptions& options) {
    addConvertOptions(app, options.levelFile);
    addPathOption(app, "-o,--output", options.outputFile, "The PNG file to write")->required();
}

// If the subcommand is given, `selectedCommand` is set to run it.
template <class Options>
void addCommand(CLI::App& app, const char* name, const char* help, void (*addOptions)(CLI::App&, Options&),
                ExitCode (*command)(const Options&), std::function<ExitCode()>& selectedCommand) {
    const auto options = std::make_shared<Options>();
    CLI::App* subcommand = app.add_subcommand(name, help);
    addOptions(*subcommand, *options);
    subcommand->preparse_callback([&selectedCommand, options, command](std::size_t /*arguments*/) {
        selectedCommand = [options, command] { return command(*options); };
    });
    // Otherwise `tankcity --seed 5 sim ...` would quietly run with another seed.
    for (CLI::Option* option : app.get_options()) subcommand->excludes(option);
}

} // namespace

ExitCode runCommandLine(std::span<char* const> rawArguments, std::string_view version) {
    CLI::App app{"Tank City: defend your base, alone or with up to three friends.", "tankcity"};
    app.allow_windows_style_options(false); // a path can start with a slash
    app.set_version_flag("--version", formatText("Tank City {}", version));
    app.require_subcommand(0, 1);
    PlayOptions playOptions;
    addPlayOptions(app, playOptions);

    std::function<ExitCode()> selectedCommand = [&] { return runPlayCommand(playOptions); };
    addCommand(app, "host", "Open an online game, and print its invite code", addHostOptions, runHostCommand,
               selectedCommand);
    addCommand(app, "join", "Join an online game", addJoinOptions, runJoinCommand, selectedCommand);
    addCommand(app, "edit", "Open the level editor", addEditOptions, runEditCommand, selectedCommand);
    addCommand(app, "check", "Report the errors and warnings of levels", addLevelPaths, runCheckCommand,
               selectedCommand);
    addCommand(app, "convert", "Print a level of any format as native text", addConvertOptions,
               runConvertCommand, selectedCommand);
    addCommand(app, "pack", "Check a folder of levels, and write it as one zip", addPackOptions,
               runPackCommand, selectedCommand);
    addCommand(app, "share", "Print a level as a one-line code", addShareOptions, runShareCommand,
               selectedCommand);
    addCommand(app, "preview", "Draw a level into a PNG file", addPreviewOptions, runPreviewCommand,
               selectedCommand);
    addCommand(app, "generate", "Print a generated level", addGenerateOptions, runGenerateCommand,
               selectedCommand);
    addCommand(app, "sim", "Run one stage without a window, and print its state as JSON", addSimOptions,
               runSimCommand, selectedCommand);
    addCommand(app, "autoplay", "Have the computer play levels, and print how it did", addAutoplayOptions,
               runAutoplayCommand, selectedCommand);
    addCommand(app, "replay", "Check a replay without a window", addReplayOptions, runVerifyCommand,
               selectedCommand);
    std::vector<std::string> arguments = escapeArguments(rawArguments);
    try {
        app.parse(arguments);
    } catch (const CLI::ExtrasError&) { // its message ends at the first escaped argument
        printError("Unexpected arguments: {}\nRun with --help for more information.\n",
                   unescapeArgument(joinText(app.remaining(true), " ")));
        return ExitCode::UsageError;
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? ExitCode::Success : ExitCode::UsageError;
    }
    return selectedCommand();
}

} // namespace tankcity::app
