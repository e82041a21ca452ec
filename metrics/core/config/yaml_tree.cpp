#include <breakerboard/core/config/yaml_tree.h>

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <cctype>
#include <map>
#include <sstream>
#include <utility>

namespace breakerboard {
namespace {

/// Stands in for the `@` that opens a token, since no plain YAML value may start with one.
constexpr char tokenMask = '\x1F';

std::string withTokensMasked(std::string_view original) {
    std::string text(original);
    const auto inName = [](unsigned char c) { return std::isalnum(c) != 0 || c == '.' || c == '-' || c == '_'; };
    for (auto at = text.begin(); (at = std::find(at, text.end(), '@')) != text.end(); ++at) {
        const auto end = std::find_if_not(at + 1, text.end(), inName);
        if (end - at > 1 && end != text.end() && *end == '@')
            *at = tokenMask;
    }
    return text;
}

/// yaml-cpp scans all of a bracketed value, at hundreds of bytes a level, before it reports any of it.
/// Brackets in quotes and comments count here too, hence the wide margin.
bool opensEndlessBrackets(std::string_view text) {
    int open = 0;
    return std::any_of(text.begin(), text.end(), [&](char c) {
        open += static_cast<int>(c == '[' || c == '{') - static_cast<int>(open > 0 && (c == ']' || c == '}'));
        return open > 100 * maxConfigDepth;
    });
}

std::string syntaxHint(std::string_view text) {
    if (text.find("\n\t") != std::string_view::npos)
        return " (indent with spaces, not tabs)";
    if (text.find(":\u00A0") != std::string_view::npos)
        return " (a colon is followed by a no-break space; use a plain space)";
    return text.starts_with("```") ? " (remove the Markdown fence)" : "";
}

} // namespace

class YamlTree::Builder final : public YAML::EventHandler {
public:
    Builder(YamlTree& tree, const std::string& file) : tree_(tree), file_(file) {}

    void OnDocumentStart(const YAML::Mark& mark) override {
        // At a stray comma the parser gives empty documents without end.
        if (std::exchange(documentStart_, mark.pos) == mark.pos)
            throw YAML::ParserException(mark, "unexpected character");
        anchors_.clear();
    }
    void OnDocumentEnd() override {}

    void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override { add(YamlNode::Kind::Null, mark, anchor); }
    void OnAlias(const YAML::Mark&, YAML::anchor_t anchor) override { attach(anchors_.at(anchor)); }
    void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                  const std::string& value) override {
        std::string& text = add(tag == "?" ? YamlNode::Kind::Plain : YamlNode::Kind::Quoted, mark, anchor).text;
        text = value;
        std::replace(text.begin(), text.end(), tokenMask, '@');
    }

    void OnSequenceStart(const YAML::Mark& mark, const std::string&, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value) override {
        open(add(YamlNode::Kind::Sequence, mark, anchor));
    }
    void OnSequenceEnd() override { open_.pop_back(); }

    void OnMapStart(const YAML::Mark& mark, const std::string&, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value) override {
        open(add(YamlNode::Kind::Mapping, mark, anchor));
    }
    void OnMapEnd() override { open_.pop_back(); }

private:
    YamlNode& add(YamlNode::Kind kind, const YAML::Mark& mark, YAML::anchor_t anchor) {
        YamlNode& node = tree_.nodes_.emplace_back(YamlNode{kind, mark.line + 1, {}, {}});
        if (anchor != YAML::NullAnchor)
            anchors_[anchor] = &node;
        attach(&node);
        return node;
    }

    void attach(const YamlNode* node) {
        (open_.empty() ? tree_.documents_ : open_.back()->children).push_back(node);
    }

    void open(YamlNode& node) {
        open_.push_back(&node);
        if (std::ssize(open_) > maxConfigDepth)
            throw ConfigError("is nested more than 64 levels deep", file_, node.line);
    }

    YamlTree& tree_;
    const std::string& file_;
    std::vector<YamlNode*> open_;
    std::map<YAML::anchor_t, const YamlNode*> anchors_;
    int documentStart_ = -1;
};

YamlTree::YamlTree(std::string_view text, const std::string& file) {
    if (opensEndlessBrackets(text))
        throw ConfigError("is nested more than 64 levels deep", file);
    std::string readable = withTokensMasked(text);
    if (readable.find('\n') == std::string::npos) // YAML ends lines at a lone CR too, but yaml-cpp does not.
        std::replace(readable.begin(), readable.end(), '\r', '\n');
    std::istringstream input(std::move(readable));
    Builder builder(*this, file);
    try {
        for (YAML::Parser parser(input); parser.HandleNextDocument(builder);) {
        }
    } catch (const YAML::Exception& error) {
        // After a colon the parser quotes the text, which may be a secret.
        throw ConfigError("is not valid YAML: " + error.msg.substr(0, error.msg.find(": ")) + syntaxHint(text),
                          file, error.mark.line + 1);
    }
}

} // namespace breakerboard
