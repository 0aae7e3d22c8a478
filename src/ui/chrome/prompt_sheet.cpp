// Typing and pasting in the native window. A page has a real dialog instead.
#include <imgui.h>
#include <misc/cpp/imgui_stdlib.h>

#include "ui/chrome/chrome.hpp"

namespace stepback::ui {
namespace {

struct Typing {
  bool open = false;
  std::string text;
  std::string error;
};

ImVec4 vector_of(Colour colour) {
  const auto part = [&](int index) { return static_cast<float>(colour.channel(index)) / 255; };
  return {part(0), part(1), part(2), colour.alpha};
}

void text_field(Context& ui, const ImGuiCanvas& canvas, Rect rect, std::string& text,
                bool multiline, bool take_focus) {
  const float scale = canvas.pixels_a_unit();
  ui.paint.fill(rect, ui.theme.page, 6);
  ui.paint.outline(rect, ui.theme.accent, 6, 2);
  const Rect inner = multiline ? rect.inset(8) : rect.inset(8, 0).with_height(22);
  ImGuiStyle& style = ImGui::GetStyle();
  style.WindowPadding = style.FramePadding = {0, 0};
  style.WindowBorderSize = 0;
  style.Colors[ImGuiCol_Text] = style.Colors[ImGuiCol_InputTextCursor] = vector_of(ui.theme.text);
  style.Colors[ImGuiCol_TextSelectedBg] = vector_of(ui.theme.accent.faded(0.3F));
  style.Colors[ImGuiCol_ScrollbarGrab] = vector_of(ui.theme.dim);
  style.Colors[ImGuiCol_FrameBg] = style.Colors[ImGuiCol_ScrollbarBg] =
      style.Colors[ImGuiCol_NavCursor] = {};
  ImGui::SetNextWindowPos({inner.x * scale, inner.y * scale});
  ImGui::SetNextWindowSize({inner.w * scale, inner.h * scale});
  ImGui::Begin(
      "prompt", nullptr,
      ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoMove);
  ImGui::PushFont(canvas.font(Face::code), std::round(19 * scale));
  if (take_focus) ImGui::SetKeyboardFocusHere();
  if (multiline) {
    ImGui::InputTextMultiline("##text", &text, {inner.w * scale, inner.h * scale});
  } else {
    ImGui::SetNextItemWidth(inner.w * scale);
    ImGui::InputText("##text", &text, ImGuiInputTextFlags_AutoSelectAll);
  }
  ImGui::PopFont();
  ImGui::End();
}

}  // namespace

void prompt_sheet(Context& ui, const ImGuiCanvas& canvas) {
  const std::optional<Prompt>& prompt = ui.app.prompt();
  Typing& typing = ui.memory.of<Typing>();
  // The field takes the focus when it opens, and again after an answer is refused.
  const bool changed = prompt && (!typing.open || typing.error != prompt->error);
  if (prompt && !typing.open) typing.text = prompt->text;
  typing.open = prompt.has_value();
  typing.error = prompt ? prompt->error : "";
  if (!prompt) return;

  if (changed) ui.wants_frame = true;
  ui.uncover();
  const bool closed = sheet(ui, "prompt", prompt->title, 560, [&](Rect& flow) {
    remark(ui, flow, "prompt:help", say(prompt->help));
    text_field(ui, canvas,
               flow.cut_top(prompt->multiline ? std::min(260.0F, ui.screen.h * 0.4F) : 38, 10),
               typing.text, prompt->multiline, changed);
    if (!prompt->error.empty()) paragraph(ui, flow, "prompt:error", bad(prompt->error), 14);
    const Rect ok = flow.cut_top(ui.control_height, 8).cut_right(100);
    const bool pressed = button(ui, ok, {"ok", "OK", Look::primary});
    if (pressed || ui.take_key(prompt->multiline ? "Ctrl+Enter" : "Enter"))
      ui.send(text_command(Verb::answer, typing.text));
  });
  if (closed) ui.send({Verb::cancel_question});
}

}  // namespace stepback::ui
