#include "check/prose/move_context.hpp"

#include "base/limits.hpp"

namespace caxton {
namespace {

constexpr auto link_senses = std::to_array<Keyword<Link>>({
    {"article", Link::Article},
    {"counted", Link::Counted},
    {"plays", Link::Plays},
    {"played", Link::Played},
    {"named", Link::Named},
    {"instead", Link::Instead},
    {"replaced", Link::Replaced},
    {"now", Link::Now},
    {"if", Link::If},
    {"after", Link::After},
    {"threat", Link::Threat},
    {"parried", Link::Parried},
    {"prevent", Link::Prevent},
    {"reply", Link::Reply},
    {"because", Link::Because},
    {"then", Link::Then},
    {"follow", Link::Follow},
    {"and", Link::And},
    {"or", Link::Or},
    {"game", Link::Game},
    {"line", Link::Line},
    {"ahead", Link::Ahead},
    {"clause", Link::Clause},
    {"other-side", Link::OtherSide},
    {"other-way", Link::OtherWay},
    {"open", Link::None},
});

Link link_of(const std::optional<PhraseMatch>& match) {
  return match ? find_keyword(link_senses, match->sense()).value() : Link::None;
}

}  // namespace

Colour likelier_side(std::string_view text, std::size_t offset) {
  constexpr std::size_t reach = 200;
  const std::string_view before = TextRange{offset - std::min(offset, reach), offset}.of(text);
  return before.rfind("Black") + 1 > before.rfind("White") + 1 ? Colour::Black : Colour::White;
}

void ContextReader::read_to(std::size_t offset) {
  std::size_t next = words_.size();
  add_words(text_, {at_, offset}, words_);
  at_ = std::max(at_, offset);
  for (; next < words_.size(); ++next) {
    if (words_[next].is_sign()) {
      read_sign(words_[next]);
      if (words_[next].kind == ProseWord::Kind::Paragraph) since_move_ = next + 1;
    } else {
      context_.separation = std::max(context_.separation, Separation::Words);
      ++context_.words;
    }
  }
}

void ContextReader::read_sign(const ProseWord& sign) {
  const auto widen = [&](Separation separation) {
    context_.separation = std::max(context_.separation, separation);
  };
  if (sign.ends_sentence()) {
    const bool is_paragraph = sign.kind == ProseWord::Kind::Paragraph;
    if (is_paragraph) outside_.clear();
    widen(is_paragraph ? Separation::Paragraph : Separation::Sentence);
    context_ = {.previous = context_.previous, .separation = context_.separation};
  } else if (sign.text == "(" || sign.text == "[") {
    if (outside_.size() < limits::nesting) outside_.push_back(context_);
    widen(Separation::Words);
  } else if (sign.text != ")" && sign.text != "]") {
    widen(sign.text == ";"   ? Separation::Semicolon
          : sign.text == "," ? Separation::Comma
                             : Separation::Words);
  } else if (!outside_.empty()) {
    context_ = outside_.back();
    outside_.pop_back();
  }
}

std::optional<PhraseMatch> ContextReader::lead() const {
  const auto own = match_ending("lead", words_, since_move_, language_);
  return own || language_ == Language::English ? own
                                               : match_ending("lead", words_, since_move_, Language::English);
}

bool ContextReader::has(std::string_view rule, std::size_t begin, std::size_t end) const {
  return match_within(rule, words_, begin, end, language_) ||
         (language_ != Language::English && match_within(rule, words_, begin, end, Language::English));
}

MoveContext ContextReader::context_at(std::size_t offset) {
  constexpr std::size_t furthest_back = 150;
  read_to(offset);
  MoveContext context = context_;
  if (context.separation < Separation::Words) return context;
  const std::optional<PhraseMatch> match = lead();
  context.link = link_of(match);
  if (match) context.side = match->has("other") ? ~*match->colour("other") : match->colour("side");

  const std::size_t end = words_.size();
  const std::size_t since = std::max(since_move_, end - std::min(end, furthest_back));
  const std::size_t sentence = std::max(since, sentence_begin(words_, end));
  const std::size_t lead_begin = match ? match->begin() : end;
  // The "if" of "if White plays PxP" is about this move itself.
  const auto own_if =
      match_ending("own-condition", ProseWords(words_).first(lead_begin), sentence, language_);
  const std::size_t before_lead = own_if ? own_if->begin() : lead_begin;
  const ProseWords unread = ProseWords(words_).subspan(sentence, std::max(sentence, lead_begin) - sentence);
  context.is_direct = match && std::ranges::all_of(unread, [](const ProseWord& word) {
                        return word.kind == ProseWord::Kind::Comma || word.text == "(";
                      });
  context.follows_verb = end > 0 && has("move-verb", end - 1, end);
  context.conditional |= has("condition", sentence, end);

  context.supposed |= has("supposition", since, before_lead) || has("condition", sentence, before_lead) ||
                      (!context.in_sentence() && has("later-step", sentence, before_lead));
  // "overlooks 16...Re8#" and "allows 10. Bxf7#" take the move to be as it is written.
  const auto presuming = match_ending("presumes-move", words_, sentence, language_);
  context.hedged = has("hedge", sentence, std::min(lead_begin, presuming ? presuming->begin() : end));
  return context;
}

MoveContext ContextReader::context_after(TextRange gap, bool move_follows) const {
  constexpr std::size_t most_bytes = 60;
  std::vector<ProseWord> words;
  add_words(text_, {gap.begin, std::min(gap.end, gap.begin + most_bytes)}, words);
  if (words.empty() || words.front().is_sign()) return {};
  if (move_follows && gap.end <= gap.begin + most_bytes) words.push_back({ProseWord::Kind::Move});
  auto tail = match_from("tail", words, 0, language_);
  if (!tail) tail = match_from("tail", words, 0, Language::English);
  return {.link = link_of(tail), .is_past = tail && tail->has("past")};
}

void ContextReader::pass(TextRange move, const MoveContext& context, std::size_t index) {
  read_to(move.begin);
  words_.push_back({ProseWord::Kind::Move, plain_form(move.of(text_)), move});
  context_ = {.previous = index,
              .separation = Separation::Space,
              .conditional = context.conditional,
              .supposed = context.supposed};
  at_ = move.end;
  since_move_ = words_.size();
}

void ContextReader::skip(TextRange markup, std::string_view id) {
  read_to(markup.begin);
  if (!id.empty()) words_.push_back({ProseWord::Kind::Reference, std::string(id), markup});
  at_ = std::max(at_, markup.end);
}

}  // namespace caxton
