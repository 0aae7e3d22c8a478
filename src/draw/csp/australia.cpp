#include "draw/csp/australia.hpp"

#include "core/text.hpp"
#include "draw/csp/layout_sketch.hpp"

namespace stepback::draw {
namespace {

// In tenths of a degree, east and south.
struct Bearing {
  std::int16_t east;
  std::int16_t south;
};

// clang-format off
constexpr auto western_australia = std::to_array<Bearing>({
    {1290, 149}, {1290, 317}, {1273, 323}, {1259, 323}, {1242, 330}, {1236, 339}, {1219, 339},
    {1199, 340}, {1189, 345}, {1179, 351}, {1164, 349}, {1151, 343}, {1150, 336}, {1157, 333},
    {1157, 318}, {1150, 302}, {1149, 291}, {1141, 277}, {1133, 262}, {1142, 262}, {1134, 244},
    {1138, 233}, {1137, 226}, {1141, 218}, {1144, 224}, {1155, 215}, {1168, 206}, {1188, 203},
    {1210, 196}, {1223, 181}, {1222, 173}, {1230, 164}, {1236, 174}, {1237, 163}, {1245, 163},
    {1246, 154}, {1254, 145}, {1261, 140}, {1270, 138}, {1281, 148}});
constexpr auto northern_territory = std::to_array<Bearing>({
    {1290, 149}, {1297, 151}, {1294, 143}, {1302, 131}, {1309, 123}, {1325, 121}, {1319, 112},
    {1332, 117}, {1351, 122}, {1365, 119}, {1369, 123}, {1359, 133}, {1360, 141}, {1354, 148},
    {1367, 159}, {1380, 165}, {1380, 260}, {1290, 260}});
constexpr auto south_australia = std::to_array<Bearing>({
    {1290, 260}, {1410, 260}, {1410, 381}, {1404, 379}, {1397, 371}, {1396, 362}, {1389, 356},
    {1381, 356}, {1385, 348}, {1381, 342}, {1377, 351}, {1369, 353}, {1375, 345}, {1379, 335},
    {1378, 327}, {1372, 337}, {1363, 342}, {1357, 349}, {1352, 339}, {1342, 329}, {1338, 322},
    {1323, 320}, {1312, 315}, {1290, 317}});
constexpr auto queensland = std::to_array<Bearing>({
    {1380, 165}, {1391, 170}, {1400, 177}, {1409, 174}, {1416, 152}, {1416, 126}, {1421, 111},
    {1425, 107}, {1432, 120}, {1437, 143}, {1445, 142}, {1453, 150}, {1455, 164}, {1461, 176},
    {1463, 189}, {1487, 202}, {1496, 223}, {1507, 224}, {1509, 235}, {1529, 253}, {1531, 272},
    {1535, 282}, {1525, 283}, {1519, 289}, {1512, 291}, {1503, 286}, {1490, 290}, {1410, 290},
    {1410, 260}, {1380, 260}});
constexpr auto new_south_wales = std::to_array<Bearing>({
    {1410, 290}, {1490, 290}, {1503, 286}, {1512, 291}, {1519, 289}, {1525, 283}, {1535, 282},
    {1536, 288}, {1530, 310}, {1525, 324}, {1516, 331}, {1507, 350}, {1501, 362}, {1500, 375},
    {1482, 368}, {1479, 360}, {1469, 361}, {1452, 358}, {1447, 361}, {1434, 352}, {1432, 347},
    {1424, 347}, {1421, 342}, {1410, 340}});
constexpr auto victoria = std::to_array<Bearing>({
    {1410, 340}, {1421, 342}, {1424, 347}, {1432, 347}, {1434, 352}, {1447, 361}, {1452, 358},
    {1469, 361}, {1479, 360}, {1482, 368}, {1500, 375}, {1494, 378}, {1479, 379}, {1468, 386},
    {1464, 391}, {1454, 385}, {1449, 380}, {1436, 388}, {1423, 384}, {1415, 384}, {1410, 381}});
constexpr auto tasmania = std::to_array<Bearing>({
    {1447, 407}, {1464, 412}, {1482, 408}, {1483, 421}, {1479, 432}, {1474, 430}, {1468, 436},
    {1460, 435}, {1452, 423}});
// clang-format on

struct MapState {
  std::array<std::string_view, 3> names;
  std::span<const Bearing> outline;  // clockwise
  Bearing card;
  Mask later_neighbours;
};

// The two smallest have their cards partly at sea, so as not to be hidden.
constexpr std::array<MapState, 7> map_states{{
    {{"WA", "WESTERNAUSTRALIA"}, western_australia, {1213, 256}, bit(1) | bit(2)},
    {{"NT", "NORTHERNTERRITORY"}, northern_territory, {1335, 193}, bit(2) | bit(3)},
    {{"SA", "SOUTHAUSTRALIA"}, south_australia, {1345, 290}, bit(3) | bit(4) | bit(5)},
    {{"Q", "QLD", "QUEENSLAND"}, queensland, {1448, 234}, bit(4)},
    {{"NSW", "NEWSOUTHWALES"}, new_south_wales, {1478, 316}, bit(5)},
    {{"V", "VIC", "VICTORIA"}, victoria, {1414, 390}, 0},
    {{"T", "TAS", "TASMANIA"}, tasmania, {1535, 418}, 0},
}};
constexpr std::size_t map_borders = 9;
constexpr float least_degree = 11.5F;

// A degree of longitude is shorter there than one of latitude.
Point projected(Bearing bearing, float degree) {
  return Point{static_cast<float>(bearing.east) * 0.9F, static_cast<float>(bearing.south)} *
         (degree / 10);
}

int state_named(std::string_view name) {
  std::string letters;
  for (const char c : name) {
    if (std::string_view(" _-.").find(c) == std::string_view::npos) letters += upper(c);
  }
  for (int state = 0; state < std::ssize(map_states) && !letters.empty(); ++state) {
    if (std::ranges::count(map_states[state].names, letters) > 0) return state;
  }
  return none;
}

std::vector<int> states_of(const csp::Model& model) {
  if (model.constraints.size() != map_borders) return {};
  std::vector<int> states;
  for (const csp::Variable& variable : model.variables) {
    const int state = state_named(variable.name);
    if (state == none || std::ranges::count(states, state) > 0) return {};
    states.push_back(state);
  }
  for (const csp::Constraint& constraint : model.constraints) {
    const auto [one, other] = std::minmax(states[constraint.scope[0]], states[constraint.scope[1]]);
    if (constraint.scope.size() > 2 || !has(map_states[one].later_neighbours, other)) return {};
  }
  return states;
}

}  // namespace

bool arrange_australia(Diagram& diagram) {
  diagram.states = states_of(*diagram.model);
  if (diagram.states.empty()) return false;
  std::vector<Point> places;
  std::vector<Point> sizes;
  for (const Diagram::Spot& spot : diagram.spots) {
    places.push_back(projected(map_states[diagram.states[spot.variable]].card, 1));
    sizes.push_back(spot.shape.size);
  }
  diagram.degree = std::max(least_degree, spread_needed(places, sizes, {12, 16}));
  for (Diagram::Spot& spot : diagram.spots)
    spot.at = places[spot.variable] = places[spot.variable] * diagram.degree;
  for (const Bearing corner : {Bearing{1133, 107}, Bearing{1536, 436}}) {
    places.push_back(projected(corner, diagram.degree));
    sizes.emplace_back();
  }
  diagram.bounds = bounds_round(places, sizes);
  return true;
}

void draw_australia(Painter& paint, const DiagramView& view, std::span<const std::int32_t> board) {
  const Theme& theme = paint.theme;
  const Diagram& diagram = view.diagram;
  const Colour land = theme.on_paper ? theme.card : theme.line.mixed(theme.dim, 0.1F);
  std::vector<Point> outline;
  for (const bool borders : {false, true}) {
    for (int state = 0; state < std::ssize(map_states); ++state) {
      outline.clear();
      for (const Bearing bearing : map_states[state].outline)
        outline.push_back(view.backdrop(projected(bearing, diagram.degree)));
      if (borders) {
        outline.push_back(outline.front());
        paint.polyline(outline, theme.on_paper ? theme.line : theme.page,
                       theme.on_paper ? 1.3F : 2);
        continue;
      }
      const auto variable =
          static_cast<int>(std::ranges::find(diagram.states, state) - diagram.states.begin());
      Colour colour = land;
      if (variable < std::ssize(board) && board[variable] != none) {
        const auto own = colour_of(*diagram.model, {variable, board[variable]});
        colour = own ? theme.card.mixed(*own, 0.45F) : land.mixed(theme.accent, 0.25F);
      }
      paint.polygon(outline, theme.wash(colour));
    }
  }
}

}  // namespace stepback::draw
