#include "draw/csp/plates.hpp"

#include "core/on_demand.hpp"
#include "draw/csp/arc_queue_picture.hpp"
#include "draw/csp/domain_table_picture.hpp"
#include "draw/csp/graph_picture.hpp"
#include "draw/csp/layout_sketch.hpp"
#include "draw/csp/value_chip.hpp"
#include "problems/csp/words.hpp"

namespace stepback::draw {
namespace {

constexpr Point largest_graph_plate{1100, 760};
constexpr int most_plate_lines = 1500;
constexpr int most_graphed_variables = 600;
constexpr float widest_table_plate = 1500;
constexpr int most_plate_rows = 40;
constexpr int most_plate_values = 1700;
constexpr float queue_plate_width = 560;
constexpr float queue_plate_slot = 28;

PlateArt::Names model_names(const RunSpec& spec) {
  const csp::Model& model = csp::model_of(spec);
  const std::string& name = csp::brought_to(spec).written.name;
  return {model.title.empty() ? "A model of " + plural(model.size(), "variable")
                              : csp::cut_short(model.title, 60),
          "model " + (name.empty() ? model.title : name)};
}

bool is_graphed(const RunSpec& spec) {
  return csp::model_of(spec).size() <= most_graphed_variables;
}

std::shared_ptr<const Diagram> diagram_after(const RunSpec& spec, bool plain, int work) {
  return diagram_of(csp::brought_to(spec).start->model, plain, work);
}

// A square for each variable, and no constraints.
Plate tally_plate(const csp::Model& model, const GraphScene& scene) {
  enum Standing : std::uint8_t { open, assigned, in_trouble };
  constexpr int columns = 100;
  constexpr float pitch = 7;
  std::vector<Standing> standings(model.size());
  for (int variable = 0; variable < model.size(); ++variable) {
    standings[variable] = scene.parts[variable] == Part::emptied ? in_trouble
                          : scene.value_of(variable) != none     ? assigned
                                                                 : open;
  }
  for (const int constraint : scene.broken) {
    for (const int variable : model.constraints[constraint].scope) standings[variable] = in_trouble;
  }
  const int rows = (model.size() + columns - 1) / columns;
  const auto count = [&](Standing standing) {
    return grouped(std::ranges::count(standings, standing));
  };
  return {"Summary",
          {columns * pitch, static_cast<float>(rows) * pitch},
          graph_in_words(model, scene),
          concat("The graph is too large to draw. Each of its ", grouped(model.size()),
                 " variables is a mark, in the order written: a dot if it has no value yet (",
                 count(open), "), a square if it has one (", count(assigned),
                 "), and a cross if it breaks a constraint or has none left (", count(in_trouble),
                 ")."),
          [standings](Painter& paint) {
            for (const Standing standing : {open, assigned, in_trouble}) {
              for (int variable = 0; variable < std::ssize(standings); ++variable) {
                if (standings[variable] != standing) continue;
                const int row = variable / columns;
                const Rect place{static_cast<float>(variable % columns) * pitch,
                                 static_cast<float>(row) * pitch, pitch - 1, pitch - 1};
                if (standing == open) paint.fill(place.inset(2), paint.theme.dim);
                if (standing == assigned) paint.fill(place, paint.theme.accent);
                if (standing == in_trouble)
                  paint.cross(place.centre(), 2.5F, paint.theme.bad, 1.2F);
              }
            }
          }};
}

// How much further apart the cards are set than on the screen, where a constraint's words may be
// cut to an ellipsis since a pointer can ask for them.
float spread_for_labels(const Diagram& diagram) {
  float spread = 1;
  for (const Diagram::Edge& edge : diagram.edges) {
    if (diagram.kind != Diagram::Kind::graph || edge.label.empty() || edge.square != none) continue;
    spread = std::max(spread, label_lines(edge.label)[1].empty() ? 1.3F : 1.75F);
  }
  return spread;
}

// On the screen, a pointer can ask for them.
std::string unworded_note(const Diagram& diagram, std::span<const int> constraints) {
  constexpr std::size_t most_listed = 8;
  if (constraints.size() > most_listed)
    return concat("There is no room to write ", grouped(constraints.size()),
                  " of the constraints.");
  std::string note;
  for (const int constraint : constraints) {
    note += concat(note.empty() ? "Not written on the graph: " : "; ",
                   csp::cut_short(diagram.edges[constraint].label, 80));
  }
  return note.empty() ? note : note + '.';
}

Plate graph_plate(const RunSpec& spec, GraphScene scene, const PlateOptions& options) {
  const csp::Brought& brought = csp::brought_to(spec);
  const csp::Model& model = csp::model_of(spec);
  if (!is_graphed(spec)) return tally_plate(model, scene);
  const auto diagram = options.hurried ? diagram_after(spec, options.plain, 0)
                                       : finished_diagram(brought.start->model, options.plain);
  // With room for tags and labels; and for a sum, the words under it.
  const Point whole = Point{diagram->bounds.w, diagram->bounds.h} * 1.15F + Point{40, 40};
  const float spare = std::min(largest_graph_plate.x / whole.x, largest_graph_plate.y / whole.y);
  const Point tight = largest_of(std::array{whole * std::min(1.0F, spare), Point{300, 120}});
  const Arrangement arrangement = arrange(*diagram, tight, brought.pins);
  const Point size = tight * std::clamp(spare, 1.0F, spread_for_labels(*diagram));
  const Rect frame{0, 0, std::ceil(size.x), std::ceil(size.y)};
  scene.most_lines = most_plate_lines;
  const auto picture = [diagram, arrangement, frame, scene](Painter& paint) {
    return draw_graph(paint, {*diagram, arrangement, frame}, scene);
  };
  Painter ruler = options.ruler;
  return {std::array{"Graph", "Map", "Sum"}[static_cast<int>(diagram->kind)],
          {frame.w, frame.h},
          graph_in_words(model, scene),
          arrangement.scale < least_chip_scale
              ? concat(plural(model.size(), "variable"), " and ",
                       plural(model.constraints.size(), "constraint"),
                       ": too many to show each one's values.")
              : unworded_note(*diagram, picture(ruler)),
          picture};
}

Plate draft_graph_plate(const RunSpec& spec, const PlateOptions& options) {
  const auto givens = std::make_shared<Board>(csp::brought_to(spec).start->givens());
  Plate plate = graph_plate(spec, scene_of(csp::model_of(spec), *givens), options);
  if (const auto& fault = csp::brought_to(spec).fault) {
    plate.note = concat("This is only as much of the model as could be read. ",
                        capitalised(fault->message()), ". ", plate.note);
  }
  // The scene points into them.
  plate.paint = [givens, draw = std::move(plate.paint)](Painter& paint) { draw(paint); };
  return plate;
}

// The most lines, counted back from the last, whose values are not too many.
int rows_within_limit(const csp::Model& model, const DomainTablePicture& picture) {
  int rows = 0;
  for (int values = 0; rows < std::ssize(picture.rows()); ++rows) {
    const csp::DomainRow& row = picture.rows()[picture.rows().size() - 1 - rows];
    for (int column = 0; column < picture.columns(); ++column) {
      const int variable = picture.window().variable + column;
      // One that is struck, or in colour, takes twice the room in a file.
      const int weight = colour_of(model, {variable, 0}) ? 2 : 1;
      values += row.board[variable] != none
                    ? weight
                    : weight * size_of(row.domains[variable]) + 2 * size_of(row.struck[variable]);
    }
    if (values > most_plate_values && rows > 0) break;
  }
  return rows;
}

std::string table_in_words(const csp::Model& model, const DomainTablePicture& picture) {
  std::string words = concat("A table of ", plural(picture.row_count(), "line"), '.');
  // Of a large one, only the last line.
  const std::span<const csp::DomainRow> rows = picture.rows();
  for (const csp::DomainRow& row :
       std::ssize(rows) * picture.columns() > 100 ? rows.last(1) : rows) {
    words += concat(' ', row.label, '.');
    for (int column = 0; column < picture.columns(); ++column) {
      const std::string cell = describe_cell(model, row, picture.window().variable + column);
      if (words.size() + cell.size() > most_spoken_bytes) return words + " …";
      words += concat(' ', cell, '.');
    }
  }
  return words;
}

STEPBACK_ON_DEMAND Plate table_plate(const Moment& moment, const PlateOptions& options) {
  const RunSpec& spec = moment.spec;
  const csp::Model& model = csp::model_of(spec);
  const float width = TableForm::natural_width(options.ruler, spec, widest_table_plate);
  const TableForm form(options.ruler, spec, width);
  const auto rect_for = [&](int rows) {
    return Rect{0, 0, width, TableForm::head_height + static_cast<float>(rows) * form.row_height()};
  };
  // What the last step struck is most often among the variables that follow its own.
  const TableWindow window{.variable = moment.last().variable - 1};
  const int rows =
      rows_within_limit(model, {form, rect_for(most_plate_rows), spec, moment.insight, window});
  const Rect rect = rect_for(rows);
  const DomainTablePicture picture(form, rect, spec, moment.insight, window);
  std::string note;
  if (rows < picture.row_count())
    note = concat("The last ", grouped(rows), " of ", plural(picture.row_count(), "line"), ". ");
  if (const int first = picture.window().variable; picture.columns() < model.size()) {
    note += concat("Variables ", grouped(first + 1), " to ", grouped(first + picture.columns()),
                   " of ", grouped(model.size()), '.');
  }
  return {"Domains",
          {width, options.steady ? std::max(rect.h, form.height_within(1e4F)) : rect.h},
          table_in_words(model, picture),
          note,
          [moment, rect, window](Painter& paint) {
            const TableForm own(paint, moment.spec, rect.w);
            DomainTablePicture(own, rect, moment.spec, moment.insight, window).draw(paint);
          }};
}

STEPBACK_ON_DEMAND Plate queue_plate(const Moment& moment, const PlateOptions& options) {
  const csp::Model& model = csp::model_of(moment.spec);
  const auto picture_in = [moment](const Painter& paint, Rect rect) {
    return ArcQueuePicture(paint, rect, moment.spec, moment.machine, moment.insight,
                           queue_plate_slot);
  };
  const Rect rect{
      0, 0, queue_plate_width,
      ArcQueuePicture::full_height(options.ruler, model, queue_plate_width, queue_plate_slot)};
  const ArcQueuePicture picture = picture_in(options.ruler, rect);
  std::string words = picture.summary().text();
  std::string note;
  for (const ArcQueuePicture::Slot& slot : picture.slots()) {
    if (slot.kind == ArcQueuePicture::Slot::Kind::arc) {
      words += ' ' + csp::arc_words(model, moment.insight.queue[slot.index]);
    } else {
      note = concat("The arrow stands for ", plural(slot.left_out, "more arc"), '.');
    }
  }
  const float used = picture.slots().empty() ? picture.summary_height(options.ruler, rect.w)
                                             : picture.slots().back().rect.bottom();
  return {"Queue",
          {rect.w, options.steady ? std::max(rect.h, used) : used},
          words,
          note,
          [picture_in, rect](Painter& paint) { picture_in(paint, rect).draw(paint); }};
}

}  // namespace

const PlateArt model_plates{
    .names = model_names,
    .board =
        [](const Moment& moment, const PlateOptions& options) {
          // The scene points into the moment's insight.
          const auto kept = std::make_shared<Moment>(moment);
          Plate plate = graph_plate(moment.spec, scene_of(*kept), options);
          plate.paint = [kept, draw = std::move(plate.paint)](Painter& paint) { draw(paint); };
          return plate;
        },
    .draft = draft_graph_plate,
    .lay_out =
        [](const RunSpec& spec, bool plain) {
          return !is_graphed(spec) || diagram_after(spec, plain, a_frame_of_layout)->laid_out;
        },
    .has_plain_form =
        [](const RunSpec& spec) {
          return is_graphed(spec) &&
                 diagram_after(spec, false, 0)->own_kind != Diagram::Kind::graph;
        },
    .table = table_plate,
    .queue = queue_plate,
    .trace =
        [](const TraceMoment& moment, const PlateOptions& options) {
          return graph_plate(moment.spec, scene_of(moment), options);
        }};

}  // namespace stepback::draw
