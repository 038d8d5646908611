import Coil
import QtQuick
import QtTest

// What the tests of all pages share.
TestCase {
    id: test

    function find(item, matches) {
        if (item.visible && matches(item))
            return item;
        for (let index = 0; index < item.children.length; ++index) {
            const found = find(item.children[index], matches);
            if (found)
                return found;
        }
        return null;
    }
    function withText(page, text) {
        return find(page, item => item.text === text);
    }
    function withLabel(page, label) {
        return find(page, item => item.label === label);
    }
    function open(component, properties) {
        const page = createTemporaryObject(component, test, Object.assign({
            width: test.width,
            height: test.height
        }, properties));
        page.forceActiveFocus();
        waitForRendering(page);
        return page;
    }
    function type(text) {
        for (const letter of text)
            keyClick(letter);
    }

    width: 1208
    height: 720
    visible: true
    when: windowShown

    KeepAliveView {}
}
