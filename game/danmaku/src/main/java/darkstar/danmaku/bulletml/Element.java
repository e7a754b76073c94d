package darkstar.danmaku.bulletml;

import static java.util.Objects.requireNonNull;

import darkstar.danmaku.pattern.PatternException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javax.xml.XMLConstants;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParser;
import javax.xml.parsers.SAXParserFactory;
import org.jspecify.annotations.Nullable;
import org.xml.sax.Attributes;
import org.xml.sax.Locator;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.ext.DefaultHandler2;

/** An XML element that knows its line. */
final class Element {
    private static final int DEEPEST = 100;

    final String name;
    final int line;
    final String label;
    final String type;

    /** The names of its attributes that are in no namespace. */
    final List<String> attributes = new ArrayList<>();

    final List<Element> children = new ArrayList<>();
    final StringBuilder text = new StringBuilder();

    private Element(String name, int line, @Nullable String label, @Nullable String type) {
        this.name = name;
        this.line = line;
        this.label = Objects.requireNonNullElse(label, "");
        this.type = Objects.requireNonNullElse(type, "");
    }

    /** Accepts a DOCTYPE, and never loads it or anything else. */
    static Element parse(byte[] xml) throws PatternException {
        Builder builder = new Builder();
        try {
            SAXParserFactory factory = SAXParserFactory.newDefaultInstance();
            factory.setNamespaceAware(true);
            factory.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
            SAXParser parser = factory.newSAXParser();
            parser.setProperty(XMLConstants.ACCESS_EXTERNAL_DTD, "");
            parser.setProperty("http://xml.org/sax/properties/declaration-handler", builder);
            parser.parse(new ByteArrayInputStream(xml), builder);
            return requireNonNull(builder.root);
        } catch (SAXParseException e) {
            throw new PatternException(e.getLineNumber(), "not sound XML: " + e.getMessage());
        } catch (IOException e) {
            throw new PatternException(
                    1,
                    "its encoding cannot be read (" + e.getMessage()
                            + "); save it as UTF-8, and say so in its first line");
        } catch (SAXException | ParserConfigurationException e) {
            throw new PatternException("not sound XML: " + e.getMessage());
        }
    }

    Optional<Element> child(String... names) {
        return children.stream()
                .filter(child -> List.of(names).contains(child.name))
                .findFirst();
    }

    Element required(String... names) throws PatternException {
        return child(names).orElseThrow(() -> fault("needs a <" + String.join("> or <", names) + "> inside it"));
    }

    PatternException fault(String problem) {
        return new PatternException(line, "<" + name + "> " + problem);
    }

    private static final class Builder extends DefaultHandler2 {
        private final Deque<Element> open = new ArrayDeque<>();
        private @Nullable Locator locator;
        private @Nullable Element root;

        @Override
        public void setDocumentLocator(Locator given) {
            locator = given;
        }

        @Override
        public void startElement(String uri, String name, String qualified, Attributes attributes) throws SAXException {
            if (open.size() == DEEPEST) {
                throw new SAXParseException(
                        "it is nested over " + DEEPEST + " deep; use labels and references", locator);
            }
            Element element = new Element(
                    name,
                    requireNonNull(locator).getLineNumber(),
                    attributes.getValue("label"),
                    attributes.getValue("type"));
            for (int i = 0; i < attributes.getLength(); i++) {
                if (attributes.getURI(i).isEmpty()) {
                    element.attributes.add(attributes.getLocalName(i));
                }
            }
            if (open.isEmpty()) {
                root = element;
            } else {
                open.element().children.add(element);
            }
            open.push(element);
        }

        @Override
        public void endElement(String uri, String name, String qualified) {
            open.pop();
        }

        @Override
        public void characters(char[] text, int start, int length) {
            open.element().text.append(text, start, length);
        }

        @Override
        public void internalEntityDecl(String name, String value) throws SAXException {
            throw new SAXParseException("BulletML has no use for entities; write their text out", locator);
        }

        @Override
        public void externalEntityDecl(String name, String publicId, String systemId) throws SAXException {
            internalEntityDecl(name, "");
        }
    }
}
