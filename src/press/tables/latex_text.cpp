#include "press/tables/latex_text.hpp"

#include "core/encoding.hpp"
#include "core/letters.hpp"
#include "core/text.hpp"

namespace stepback::press {
namespace {

// Each is a character and then its command, between spaces. Brackets and stars are in braces since
// the end of the row before would take them for its own arguments.
constexpr std::string_view latex_commands =
    R"( \\textbackslash{} {\{ }\} $\$ &\& #\# %\% _\_ ~\textasciitilde{} ^\textasciicircum{})"
    R"( <$<$ >$>$ |$|$ "\texttt{"} `\`{} [{[} *{*} “`` ”'' ‘` ’' –-- —--- …\ldots{} 、,)"
    R"( ¬$\neg$ ²$^2$ ³$^3$ ·$\cdot$ ⋅$\cdot$ ×$\times$ ÷$\div$ ±$\pm$ −$-$ ∣$\mid$ ✓$\surd$)"
    R"( ←$\leftarrow$ →$\rightarrow$ ⟶$\longrightarrow$ ↦$\mapsto$ ⇒$\Rightarrow$ ∞$\infty$)"
    R"( ∈$\in$ ∉$\notin$ ∧$\wedge$ ∨$\vee$ ≠$\neq$ ≤$\leq$ ≦$\leq$ ⩽$\leq$ ≥$\geq$ ≧$\geq$ ⩾$\geq$)"
    R"( α$\alpha$ β$\beta$ γ$\gamma$ δ$\delta$ ε$\varepsilon$ ζ$\zeta$ η$\eta$ θ$\theta$ ι$\iota$)"
    R"( κ$\kappa$ λ$\lambda$ μ$\mu$ ν$\nu$ ξ$\xi$ ο$o$ π$\pi$ ρ$\rho$ σ$\sigma$ τ$\tau$)"
    R"( υ$\upsilon$ φ$\varphi$ χ$\chi$ ψ$\psi$ ω$\omega$ Γ$\Gamma$ Δ$\Delta$ Θ$\Theta$ Λ$\Lambda$)"
    R"( Ξ$\Xi$ Π$\Pi$ Σ$\Sigma$ Φ$\Phi$ Ψ$\Psi$ Ω$\Omega$ )";

// LaTeX knows these, but its default encoding has no place for them.
constexpr std::string_view needing_t1 = "«»ÐÞðþĄąĐđĘęĮįŊŋŲųǪǫ˛‚„‹›";

// Only the document knows whether it can set a letter, and one that cannot must not stop.
constexpr std::string_view letter_definition =
    R"(% A letter that this document cannot set is shown by its code.
\providecommand\letterorcode[2]{\ifdefined\Umathchar#1\else
  \ifcsname u8:\detokenize{#1}\endcsname#1\else[U+#2]\hspace{0pt}\fi\fi}
)";

std::string latex_character(char32_t code) {
  std::string character;
  append_utf8(character, code);
  if (const std::size_t at = latex_commands.find(' ' + character);
      code != ' ' && at != character.npos) {
    const std::string_view rest = latex_commands.substr(at + 1 + character.size());
    return std::string(rest.substr(0, rest.find(' ')));
  }
  if (code < 0x80) return character;
  if (needing_t1.find(character) != character.npos)
    return concat(R"({\fontencoding{T1}\selectfont )", character, '}');
  if (code >= 0xC0 && code <= 0xFF) return character;
  std::string digits;
  for (char32_t rest = code; rest != 0 || digits.size() < 4; rest >>= 4U)
    digits.insert(0, 1, "0123456789ABCDEF"[rest & 15U]);
  return concat("\\letterorcode{", character, "}{", digits, '}');
}

}  // namespace

std::string latex_text(std::string_view text) {
  const std::string line = one_line(text);
  std::string latex;
  int in_word = 0;
  for (std::string_view rest = line; !rest.empty();) {
    const char32_t code = take_character(rest);
    const char next = rest.empty() ? ' ' : rest[0];
    if (code == '-' && is_digit(next) && (in_word == 0 || latex.ends_with('{'))) {
      latex += "$-$";
    } else {
      latex += latex_character(code);
      // Two of these would be set as one dash, or one quotation mark.
      if ((code == '-' || code == '\'') && next == static_cast<char>(code)) latex += "{}";
    }
    in_word = code == ' ' ? 0 : in_word + 1;
    if (next != ' ' && in_word > 0 && in_word % longest_latex_word == 0) latex += "\\hspace{0pt}";
  }
  return latex;
}

std::string_view latex_definitions_for(std::string_view latex) {
  return latex.find("\\letterorcode{") == latex.npos ? "" : letter_definition;
}

}  // namespace stepback::press
