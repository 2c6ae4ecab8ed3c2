#include "cli/answers.h"
#include "cli/commands.h"
#include "cli/online_seat.h"
#include "net/names.h"

namespace tsumeru::cli {
namespace {

struct JoinOptions {
  std::string url;
  std::string room;
  bool is_quick_match = false;
  int games = 1;
  std::string name = "Bot";
  int nodes = bot::default_nodes;
  std::optional<double> pieces_a_second;
  std::vector<std::string> command;
};

int take_seat(const JoinOptions& options, const std::string& code, OnlineSeat& seat, Watch& watch) {
  const auto blame = [&](const OnlineSeat::Fault& fault) {
    return report(fault.is_programs ? options.command.front() : options.url, fault.error);
  };
  const char* own_token = std::getenv("TSUMERU_TOKEN");
  std::string token = own_token != nullptr ? own_token : "";
  const bool is_visitor = token.empty();
  if (is_visitor && !watch.is_out_of_time()) {
    const auto answer = seat.ask(net::api::new_player(options.name));
    const Result<std::string> given = answer ? net::api::read_token(*answer) : answer.error();
    if (given) token = *given;
    if (!given && !watch.is_out_of_time()) return report(options.url, given.error());
  }
  if (token.empty()) return watch.give_up();

  const std::optional<OnlineSeat::Fault> fault = seat.play(token, code, options.games);
  // If this fails, the server keeps only a name.
  if (is_visitor) static_cast<void>(seat.ask(net::api::delete_player(token)));
  if (!fault || !seat.games().empty()) {
    Json games = Json::array();
    for (const OnlineSeat::Game& game : seat.games())
      games.push_back({{"won", game.won}, {"pieces", game.pieces}});
    print_json({{"games", games}});
  }
  if (fault) return blame(*fault);
  return std::ssize(seat.games()) == options.games ? done : watch.give_up();
}

int join_room(const JoinOptions& options, const Common& common) {
  const Result<online::Address> server = online::parse_address(options.url);
  if (!server) return report("URL", server.error());
  if (options.room.empty() != options.is_quick_match) {
    return report("--room", fail({"give either it or --quick-match",
                                  "これか --quick-match のどちらかを指定してください"}));
  }
  const Result<std::string> code =
      options.is_quick_match ? std::string() : net::parse_code(options.room);
  if (!code) return report("--room", code.error());
  if (const auto name = net::parse_name(options.name); !name) return report("--name", name.error());

  Watch watch(common);
  std::unique_ptr<BotProgram> program;
  if (!options.command.empty()) {
    auto started = BotProgram::start(options.command, watch);
    if (!started) return report(options.command.front(), started.error());
    program = *std::move(started);
  }
  const auto piece_time = static_cast<Micros>(seconds(1) / options.pieces_a_second.value_or(2));
  OnlineSeat seat(*server, {{.nodes = options.nodes, .has_opponent = true}, piece_time},
                  std::move(program), watch);
  return take_seat(options, *code, seat, watch);
}

}  // namespace

void add_online(Command& program, const Common& common) {
  const auto options = std::make_shared<JoinOptions>();
  Command join = program.subcommand("online", "Let a bot play at a server")
                     .subcommand("join", "Seat the bot, or a bot-protocol program, in a room");
  join.text("URL", options->url, "The page's http or https address").required();
  join.text("--room", options->room, "The room's code").shown_as("CODE");
  join.flag("--quick-match", options->is_quick_match, "Wait for a rated opponent instead");
  join.number("--games", options->games, 1, 1'000'000, "How many games to play (default: 1)");
  join.text("--name", options->name, "What the others see (default: Bot)").shown_as("NAME");
  join.number("--nodes", options->nodes, 1, bot::most_nodes,
              fmt::format("Positions for the bot to look at for each piece (default: {})",
                          bot::default_nodes));
  join.decimal("--pps", options->pieces_a_second, 0.1, 1000, "Pieces a second (default: 2)");
  join.texts("COMMAND", options->command, "After --: the program and its arguments");
  join.on_run([options, &common] { return join_room(*options, common); });
}

}  // namespace tsumeru::cli
